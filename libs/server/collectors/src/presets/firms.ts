import { epointSearch, listsOf, yzb, zcy } from './families';
import { epointPages, yzbPages } from './html-families';
import { openSites } from './preset';

const site = openSites('firm');

const stateGridMenus = [
  '2018032700290425',
  '2018032700291334',
  '2018032900295987',
  '2018060501171107',
  '2018060501171111',
];
const powerChina = '/newcbs/recpro-newmember/BidAnnouncementSummary';
const zhejiangCalls = '/jyxx/001001/001001002/001001002001/sec.html';
const callsOnly = '只有招标公告。';

export const firms = [
  site('sgcc', '国家电网电子商务平台', '全国', 'feRadar', {
    type: 'json',
    address: 'https://ecp.sgcc.com.cn',
    lists: listsOf(stateGridMenus),
    request: {
      path: '/ecp2.0/ecpwcmcore/index/noteList',
      json: { index: '{page}', size: '{size}', firstPageMenuId: '{code}' },
    },
    rows: 'resultValue.noteList',
    total: 'resultValue.count',
    fields: {
      title: '{title}',
      url: '/ecp2.0/portal/#/doc/{doctype}/{noticeId}_{firstPageMenuId|list.code}',
      publishedAt: '{noticePublishTime}',
      buyer: '{publishOrgName}',
      projectNo: '{code}',
    },
    notice: { from: 'row' },
    note: '只保存标题、招标人、编号和链接：正文在压缩包里。',
  }),
  site('csg', '南方电网供应链统一服务平台', '全国', 'feeder', {
    type: 'site',
    address: 'https://www.bidding.csg.cn',
    lists: ['/zbgg/index.jhtml', '/zbhxrgs/index.jhtml'],
    nextPages: 'index_{page}.jhtml',
    kinds: ['tender'],
    list: { container: '.List2', row: 'li', link: 'a[href]:not([href*="/index"])' },
  }),
  site('powerchina', '中国电建招标采购平台', '全国', 'feRadar', {
    type: 'json',
    address: 'https://bid.powerchina.cn',
    lists: listsOf(['招采公告', '中标候选人公示', '中标/成交公示']),
    request: {
      path: `${powerChina}/list`,
      json: { pageNum: '{page}', pageSize: '{size}', companyType: '3', announcementType: '{code}' },
    },
    rows: 'rows',
    fields: { title: '{title}', url: '/notice/detail?id={id}', publishedAt: '{publishTime}' },
    notice: {
      from: 'request',
      request: { path: `${powerChina}/getInfo/{id}` },
      fields: {
        html: '{data.announcementContent}',
        buyer: '{data.procuringEntity}',
        documentsDeadline: '{data.registrationDeadline}',
        deadline: '{data.submissionDeadline}',
        opening: '{data.bidOpenTime}',
      },
    },
  }),
  site('chnenergy', '国家能源集团国能 e 招', '全国', 'feRadar', {
    ...epointPages(
      'https://www.chnenergybidding.com.cn',
      ['001001', '001002', '001003', '001004'].map(
        (column) => `/bidweb/001/${column}/moreinfo.html`,
      ),
    ),
    note: '不含中标公示。',
  }),
  site('sinomach', '国机集团电子采购平台', '全国', 'unnamed', {
    ...epointPages('https://epp.sinomach.com.cn', ['/zbzq/001001/tender_zone.html']),
  }),
  site('chinasalt', '中盐集团电子采购平台', '全国', 'unnamed', {
    ...epointPages('https://ecp.chinasalt.com.cn', ['/zbcg/001001/zjcg_zbgg.html']),
  }),
  site('ctg', '三峡集团电子采购平台', '全国', 'unnamed 2026-07', {
    ...yzbPages(
      'https://eps.ctg.com.cn',
      ['1ywgg1', '1ywgg2', '1ywgg3', '1ywgg4', '2ywgg1'],
      '.article-content',
    ),
  }),
  site('chinacoal', '中煤招标与采购网', '全国', 'bidRadar', {
    ...yzbPages('https://www.zmzb.com', ['ywgg1gc']),
    kinds: ['tender'],
    note: '只有工程类招标公告。',
  }),
  site('cncec', '中国化学工程招标采购平台', '全国', 'miaoQia', {
    ...yzbPages('https://bid.cncecyc.com', ['ywgg1gc', 'ywgg1hw', 'ywgg1fw']),
    note: callsOnly,
  }),
  site('ccteg', '中国煤科电子采购平台', '全国', 'unnamed', {
    ...yzbPages('https://cg.ccteg.cn', ['ywgg1gc', 'ywgg1hw']),
    note: callsOnly,
  }),
  site('chinalco', '中铝集团电子采购平台', '全国', 'unnamed', {
    ...yzbPages('https://eb.chinalco.com.cn', ['ywgg1gc', 'ywgg1hw']),
    note: '只有招标公告。该站可能已经迁址。',
  }),
  site('psbc', '邮储银行采购平台', '全国', 'unnamed 2026-10', {
    ...yzb({ address: 'https://cg.psbc.com', codes: ['223', '226'] }),
  }),
  site('cib', '兴业银行采购平台', '全国', 'aiYuangong', {
    ...yzb({ address: 'https://cg.cib.com.cn', codes: ['201'] }),
  }),
  site('czbank', '浙商银行数智采购平台', '全国', 'aiYuangong', {
    ...zcy({
      address: 'https://ccgp.szcgpt.czbank.com',
      parentId: '700835',
      codes: ['134-848230'],
    }),
    note: '只有采购公告。',
  }),
  site('hubei-liantou', '湖北联投招采平台', '湖北', 'unnamed 2026-10', {
    ...yzb({
      address: 'https://www.ltzxgl.com.cn',
      codes: ['221', '222', '223', '225', '226', '227'],
    }),
  }),
  site('yiwu-firms', '义乌市阳光招标采购平台', '浙江', 'aiMatching', {
    ...epointSearch({ address: 'https://www.ywygzc.com', codes: ['002001'], cnum: '077' }),
    city: '义乌市',
    detail: { body: '.article-info' },
  }),
  site('jiaxing-firms', '嘉兴禾采联综合采购服务平台', '浙江', 'aiMatching', {
    ...epointSearch({
      address: 'https://hcl.jxcqgs.cn',
      codes: ['001001002', '001001003'],
      cnum: '005',
    }),
    city: '嘉兴市',
  }),
  site('shaoxing-firms', '绍兴市阳光采购服务平台', '浙江', 'aiMatching', {
    type: 'json',
    address: 'https://ygcg.sxjypt.com',
    city: '绍兴市',
    request: {
      path: '/siteapi/api/Portal/GetBulletinList',
      json: { InfoTypeId: null, classID: '21', pageIndex: '{page}', pageSize: '{size}' },
    },
    pageSize: 8,
    rows: 'body.data.bulletinList',
    total: 'body.data.total',
    fields: {
      title: '{bulletinTitle}',
      url: '/detail?bulletinId={autoId|bulletinId}',
      publishedAt: '{publishDate}',
      html: '{bulletinContent}',
      kind: '{ztbtype}',
      region: '{areaName}',
      projectNo: '{prjNo}',
      documentsDeadline: '{signUpEndDate}',
      opening: '{kbDate}',
    },
    notice: { from: 'row' },
    note: '只有采购公告，其中一部分没有正文。',
  }),
  site('huzhou-firms', '湖州市绿色采购服务平台', '浙江', 'aiMatching', {
    ...epointPages('https://www.hzlscgfw.cn', [zhejiangCalls], '#infoContentM'),
    city: '湖州市',
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('lishui-firms', '丽水市阳光采购服务平台', '浙江', 'aiMatching', {
    ...epointPages('https://lsygcg.com', [zhejiangCalls]),
    city: '丽水市',
    kinds: ['tender'],
    note: callsOnly,
  }),
  site('quzhou-firms', '衢州市阳光交易服务平台', '浙江', 'aiMatching', {
    ...epointPages(
      'https://qzygjy.com',
      ['/jyxx/001004/001004001/001004001001/sec.html'],
      '#infoContentM',
    ),
    city: '衢州市',
    kinds: ['tender'],
    note: callsOnly,
  }),
];
