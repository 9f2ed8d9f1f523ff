import { epointPages, rowsLinkingTo } from './html-families';
import { openSites, threeStages } from './preset';

const site = openSites('works');

/** Provincial platforms whose lists are plain HTML. */
export const worksPages = [
  site('beijing', '北京市公共资源交易服务平台', '北京', 'bidCollect', {
    type: 'site',
    address: 'https://ggzyfw.beijing.gov.cn',
    lists: ['jyxxggjtbyqs', 'jyxxzbhxrgs', 'jyxxzbjggg'].map((column) => `/${column}/index.html`),
    nextPages: 'index_{page}.html',
    list: { container: 'body', row: 'a[href*="/jyxx"][href*="/20"][title]' },
    kinds: threeStages,
    note: '不含变更公告。',
  }),
  site('shanghai', '上海市公共资源交易平台', '上海', 'bidCollect', {
    type: 'site',
    address: 'https://www.shggzy.com',
    lists: [
      '/jyxxgcgg?cExt=&isIndex=y&pageNo={page}',
      ...[32, 33].map(
        (channel) => `/search/queryContents.jhtml?channelId=${channel}&inDates=4000&pageNo={page}`,
      ),
    ],
    list: { container: 'body', row: 'li[onclick*="/jyxxgc"]', link: 'li', title: '.cs-span2' },
    kinds: threeStages,
    note: '不含变更公告。',
  }),
  site('shandong', '山东省公共资源交易网', '山东', 'bidCollect', {
    type: 'site',
    address: 'https://ggzyjy.shandong.gov.cn',
    lists: [78, 149, 87].map((channel) => `/queryContent_{page}-jyxxgk.jspx?channelId=${channel}`),
    list: {
      container: 'body',
      row: 'li:has(.list-times)',
      link: 'a[href$=".jhtml"]',
      date: '.list-times',
    },
    note: '当时列表可读，但公告页拒绝连接。',
  }),
  site('shanxi', '山西省招标投标公共服务平台', '山西', 'bidCollect', {
    type: 'site',
    address: 'https://www.sxbid.com.cn',
    lists: [11, 14, 12, 13].map((column) => `/f/new/notice/list/${column}`),
    nextPages: '?pageNo={page}',
    list: rowsLinkingTo('a[href*="/f/new/notice/"][title]:not([href*="/list/"])'),
    kinds: ['tender', 'amendment', 'candidates', 'award'],
    note: '正文是 PDF，只保存链接。',
  }),
  site('anhui', '安徽省公共资源交易监管网', '安徽', 'bidCollect', {
    type: 'site',
    address: 'https://ggzy.ah.gov.cn',
    lists: [1, 2, 3].flatMap((trade) =>
      [1, 2, 3].map(
        (stage) =>
          `/jsgc/list?tenderProjectType=${trade}&bulletinNature=${stage}&currentPage={page}`,
      ),
    ),
    list: { container: 'body', row: 'li.list-item', link: 'a[href*="newDetail"]' },
    notice: {
      from: 'request',
      request: {
        path: '/jsgc/newDetailSub',
        form: {
          guid: '{guid}',
          bulletinNature: '{bulletinNature:2=2,3=3,*=1}',
          type: '{bulletinNature:2=pbjg,3=zbjg,*=tender}',
          statusGuid: '',
        },
      },
    },
    kinds: [1, 2, 3].flatMap(() => threeStages),
    note: '建筑、水利、交通三类，不含变更公告。',
  }),
  site('xizang', '西藏公共资源交易平台', '西藏', 'bidCollect', {
    type: 'site',
    address: 'https://ggzy.xizang.gov.cn',
    lists: ['/jyxxgcgg.jhtml', '/jyxxgchxr.jhtml'],
    nextPages: '{name}_{page}.jhtml',
    list: { container: 'body', row: '[onclick*="window.open(\'/jyxxgc"]', link: '[onclick]' },
    notice: { from: 'row' },
    kinds: ['tender', 'candidates'],
    note: '只保存标题和链接：正文由网页脚本另行取得。',
  }),
  site('chongqing', '重庆市公共资源交易网', '重庆', 'bidCollect', {
    type: 'site',
    address: 'https://www.cqggzy.com',
    lists: [1, 2, 3, 4].map(
      (stage) => `/trade/014001?categoryNum=01400100${stage}&date=all&pageNum={page}`,
    ),
    kinds: ['tender', 'amendment', 'candidates', 'award'],
    list: { container: 'body', row: 'div:has(> a[href^="/trade/014001/"])' },
  }),
  site('hebei', '河北省公共资源交易中心', '河北', 'bidCollect', {
    ...epointPages(
      'https://szj.hebei.gov.cn',
      [1, 2, 3, 4].map(
        (stage) => `/hbjyzx/jydt/001002/001002002/00100200200${stage}/jyxxList.html`,
      ),
    ),
    maxPages: 25,
    kinds: ['tender', 'amendment', 'candidates', 'award'],
    note: '只有在省交易中心进场的项目。',
  }),
];
