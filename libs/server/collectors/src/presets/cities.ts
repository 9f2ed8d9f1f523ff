import { epointSearch, epointSiteGuid, epointWebBuilder, jpaas, listsOf } from './families';
import { epointPages, rowsLinkingTo } from './html-families';
import { openSites, threeStages, type Witness } from './preset';
import { noticeAt } from './works-json';

const open = openSites('city');

const site = (
  name: string,
  city: string,
  province: string,
  settings: Parameters<typeof open>[4],
  witness: Witness = 'bidCollect',
) => open(name, `${city}公共资源交易平台`, province, witness, { city, ...settings });

const callsOnly = '只有招标公告。';

export const cities = [
  site('lanzhou', '兰州市', '甘肃', {
    ...epointSearch({ address: 'https://lzggzyjy.lanzhou.gov.cn', codes: ['014001'], cnum: '001' }),
    note: '两个工程栏目中只读一个：另一个的正文由网页脚本拼成。',
  }),
  site('xuzhou', '徐州市', '江苏', {
    ...epointSearch({
      address: 'https://ggzy.zwb.xz.gov.cn',
      codes: ['003001'],
      prefix: 'inteligentsearchnew',
      cnum: '002',
    }),
  }),
  site('changzhou', '常州市', '江苏', {
    ...epointSearch({
      address: 'https://ggzy.changzhou.gov.cn',
      codes: ['001001'],
      cnum: '001',
      withoutFields: true,
    }),
  }),
  site('zhengzhou', '郑州市', '河南', {
    ...epointSearch({ address: 'https://zzggzy.zhengzhou.gov.cn', codes: ['004'], cnum: '012' }),
  }),
  site('luoyang', '洛阳市', '河南', {
    ...epointSearch({ address: 'http://lyggzyjy.ly.gov.cn', codes: ['003001'], cnum: '001' }),
  }),
  site('anyang', '安阳市', '河南', {
    ...epointSearch({ address: 'https://ggzy.anyang.gov.cn', codes: ['001001'], cnum: '001' }),
  }),
  site('linyi', '临沂市', '山东', {
    ...epointSearch({ address: 'https://ggzyjy.linyi.gov.cn', codes: ['012001'], wrapped: true }),
  }),
  site('yantai', '烟台市', '山东', {
    ...epointSearch({ address: 'https://ggzyjy.yantai.gov.cn', codes: ['003001'], wrapped: true }),
  }),
  site('weifang', '潍坊市', '山东', {
    ...epointWebBuilder({
      address: 'http://ggzy.weifang.gov.cn:8082',
      codes: ['007001001'],
      method: 'secaction/getSecInfoListYzm',
    }),
    pageSize: 20,
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('yichang', '宜昌市', '湖北', {
    ...epointWebBuilder({
      address: 'https://ggzy.sc.yichang.gov.cn',
      codes: ['003001002', '003001004', '003001005'],
    }),
    request: {
      path: '/EpointWebBuilder/rest/secaction/getSecInfoListYzm',
      form: {
        siteGuid: epointSiteGuid,
        categoryNum: '{code}',
        pageindex: '{page}',
        pagesize: '{size}',
      },
    },
    pageSize: 20,
    kinds: threeStages,
    note: '不含变更公告。',
  }),
  site('nantong', '南通市', '江苏', {
    type: 'json',
    address: 'https://ggzyjy.nantong.gov.cn',
    request: {
      path: '/EWB-FRONT/rest/infolist/getJyInfoList',
      form: {
        params: `{"siteGuid":"${epointSiteGuid}","categorymum":"003001001","pageIndex":{index},"pageSize":{size}}`,
      },
    },
    pageSize: 15,
    maxPages: 6,
    rows: 'Table',
    fields: {
      title: '{title2|title}',
      url: '{infourl}',
      publishedAt: '{infodate}',
      region: '{XIAQUNAME}',
    },
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('hefei', '合肥市', '安徽', {
    type: 'json',
    address: 'https://ggzy.hefei.gov.cn',
    // It lets projects of other cities too.
    city: undefined,
    request: {
      path: '/EpointWebBuilderService/hfggzyGetGgInfo.action?cmd=getinfojyxxlistZfcg',
      query: {
        siteguid: epointSiteGuid,
        Categorynum: '002001001',
        pageIndex: '{page}',
        pageSize: '{size}',
      },
    },
    maxPages: 6,
    rows: 'custom.infoList',
    fields: {
      title: '{title}',
      url: '/jyxx/002001/002001001/{infodate2|infodate:YYYYMMDD}/{infoid}.html',
      publishedAt: '{infodate2|infodate}',
      projectNo: '{projectno}',
    },
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('nanjing', '南京市', '江苏', {
    type: 'json',
    address: 'https://njggzy.nanjing.gov.cn',
    lists: listsOf(['068001001', '068001002']),
    request: {
      path: '/webdb_njggzy/fjszListAction.action?cmd=getInfolist',
      form: { categorynum: '{code}', pageIndex: '{page}', pageSize: '{size}' },
    },
    pageSize: 10,
    rows: 'custom.Table',
    fields: {
      title: '{GongGaoName|title}',
      url: '{href}',
      publishedAt: '{GongGaoFBDate|GongGaoStartDate}',
    },
    kinds: ['tender', 'tender'],
    note: '只有房建市政的招标公告。',
  }),
  site('shenzhen', '深圳市', '广东', {
    type: 'json',
    address: 'https://new.szggzy.com',
    request: {
      path: '/cms/api/v1/trade/content/page',
      json: {
        siteId: 1,
        channelId: 2851,
        page: '{index}',
        size: '{size}',
        releaseTimeBegin: '{from:YYYY-MM-DD HH:mm:ss}',
        releaseTimeEnd: '{to:YYYY-MM-DD HH:mm:ss}',
      },
    },
    pageSize: 50,
    maxPages: 20,
    rows: 'data.content',
    total: 'data.totalElements',
    fields: {
      title: '{noticeTitle|title}',
      url: '/jygg/details.html?contentId={contentId|id}&channelId=2851',
      publishedAt: '{releaseTime}',
      kind: '{noticeTypeName}',
      buyer: '{tenderer}',
      agent: '{proxyComName}',
    },
    notice: noticeAt('/cms/api/v1/trade/content/detail?contentId={contentId}', '{data.txt}'),
  }),
  site(
    'hangzhou',
    '杭州市',
    '浙江',
    {
      type: 'json',
      address: 'https://ggzy.hzctc.hangzhou.gov.cn',
      request: {
        path: '/api/portal/affiche/list',
        query: { tradeType: 5, afficheType: 21, current: '{page}', size: '{size}' },
      },
      pageSize: 10,
      rows: 'data.records',
      total: 'data.total',
      fields: {
        title: '{title}',
        url: '/detail/{id}',
        publishedAt: '{publishStarttime}',
        projectNo: '{tenderNo}',
      },
      notice: {
        from: 'request',
        pattern: '/detail/{id}',
        request: { path: '/api/portal/affiche/find?id={id}' },
        fields: { html: '{data.htmlcontent}' },
      },
      kinds: ['tender'],
      note: '只有一类交易的招标公告。原文网址的写法只见于该项目。',
    },
    'aiMatching',
  ),
  site('wenzhou', '温州市', '浙江', {
    ...jpaas({
      address: 'https://ggzyjy-eweb.wenzhou.gov.cn',
      codes: ['1229696276'],
      webId: '3819',
      tplSetId: 'u6TkEPbH8M7PmFoLKwDnZ',
      tagId: '资料list',
    }),
    kinds: ['tender'],
    note: '只有招标公告。正文是 PDF，只保存链接。',
  }),
  site('jiaxing', '嘉兴市', '浙江', {
    ...jpaas({
      address: 'https://jxszwsjb.jiaxing.gov.cn',
      codes: ['1229743509'],
      webId: '3856',
      tplSetId: 'qs3Pt5ZSPt8UZss6yAknP',
      tagId: '信息list',
    }),
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('suzhou', '苏州市', '江苏', {
    ...epointPages('https://ggzy.suzhou.gov.cn', ['/jyxx/003001/003001001/tradeInfo.html']),
    nextPages: '?pageIndex={page}',
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('qinhuangdao', '秦皇岛市', '河北', {
    ...epointPages('https://www.qhdggzy.cn', ['/qhdggzy/jydt/001003/001003001/moreinfo.html']),
  }),
  site('qingdao', '青岛市', '山东', {
    type: 'site',
    address: 'https://ggzy.qingdao.gov.cn',
    lists: ['/Tradeinfo-GGGSList/0-0-0'],
    nextPages: '?pageIndex={page}',
    list: rowsLinkingTo('a[href*="TradeDetals-ZtbShow"]'),
    detail: { body: '#htmlTable' },
    kinds: ['tender'],
    note: callsOnly,
  }),
];
