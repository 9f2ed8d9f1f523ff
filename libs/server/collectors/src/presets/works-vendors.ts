import { epointSearch, epointWebBuilder } from './families';
import { openSites, threeStages } from './preset';

const site = openSites('works');

/** Provincial platforms on Epoint. A parent category is asked for, since it holds the amendments too. */
export const worksVendors = [
  site('jiangsu', '江苏省公共资源交易平台', '江苏', 'bidCollect', {
    ...epointSearch({
      address: 'http://jsggzy.jszwfw.gov.cn',
      codes: ['003001', '003002', '003003'],
      cnum: '001',
      dateField: 'infodatepx',
    }),
    detail: { body: '.ewb-trade-right' },
    note: '2026 年 7 月有爬虫在此遇到脚本验证。',
  }),
  site('zhejiang', '浙江省公共资源交易服务平台', '浙江', 'bidCollect', {
    ...epointSearch({ address: 'https://ggzy.zj.gov.cn', codes: ['002001'], cnum: '001' }),
    note: '部分公告的正文是 PDF，只保存链接。',
  }),
  site('hainan', '海南省公共资源交易服务平台', '海南', 'bidCollect', {
    ...epointSearch({ address: 'https://ggzy.hainan.gov.cn', codes: ['003001'], cnum: '001' }),
  }),
  site('sichuan', '四川省公共资源交易信息网', '四川', 'bidCollect', {
    ...epointSearch({
      address: 'https://ggzyjy.sc.gov.cn',
      codes: ['002001', '002002'],
      more: { noWd: true },
    }),
    detail: { body: '#newsText' },
    note: '含政府采购栏目。',
  }),
  site('heilongjiang', '黑龙江省公共资源交易网', '黑龙江', 'bidCollect', {
    ...epointSearch({
      address: 'https://ggzyjyw.hlj.gov.cn',
      codes: ['003002'],
      cnum: '002',
      falseTotal: true,
    }),
    note: '当时没有见到近期的工程公告。',
  }),
  site('jiangxi', '江西省公共资源交易网', '江西', 'bidCollect', {
    ...epointSearch({
      address: 'https://ggzy.jiangxi.gov.cn',
      codes: ['002001', '002006'],
      prefix: 'XZinterface',
      more: { noWd: true },
    }),
    note: '含政府采购栏目。',
  }),
  site('ningxia', '宁夏公共资源交易网', '宁夏', 'bidCollect', {
    ...epointSearch({
      address: 'https://ggzyjy.fzggw.nx.gov.cn',
      codes: ['001001001'],
      prefix: 'interface_wz',
    }),
  }),
  site('xinjiang', '新疆公共资源交易网', '新疆', 'bidCollect', {
    ...epointSearch({
      address: 'https://ggzy.xinjiang.gov.cn',
      codes: ['001001001', '001001004', '001001005'],
      prefix: 'inteligentsearchnew',
      conditionAsText: true,
    }),
    kinds: threeStages,
    note: '不含变更公告。',
  }),
  site('bingtuan', '兵团公共资源交易中心', '新疆', 'bidCollect', {
    ...epointSearch({ address: 'https://ggzy.xjbt.gov.cn', codes: ['004001'], cnum: '001' }),
  }),
  site('qinghai', '青海省公共资源交易网', '青海', 'bidCollect', {
    ...epointSearch({
      address: 'https://www.qhggzyjy.gov.cn',
      codes: ['001001'],
      path: '/inteligentsearch/rest/inteligentSearch/getFullTextData',
      cnum: '001;002;003;004;005;006;007;008;009;010',
      dateField: 'showdate',
    }),
  }),
  site('shaanxi', '陕西省公共资源交易中心', '陕西', 'unnamed', {
    ...epointSearch({
      address: 'https://www.sxggzyjy.cn',
      codes: ['001001001'],
      prefix: 'inteligentsearch_new',
    }),
    note: '栏目代码由列表页的网址推得。',
  }),
  site('guangxi', '广西公共资源交易平台', '广西', 'unnamed 2024-01', {
    ...epointSearch({
      address: 'http://ggzy.jgswj.gxzf.gov.cn',
      codes: ['001001'],
      prefix: 'inteligentsearchgxes',
      dateField: 'infodatepx',
      linkPrefix: '/gxggzy',
    }),
  }),
  site('henan', '河南省公共资源交易中心', '河南', 'bidCollect', {
    ...epointWebBuilder({
      address: 'http://hnsggzyjy.henan.gov.cn',
      codes: ['002001001', '002001003', '002001006'],
      more: { xiaqucode: '4100' },
    }),
    kinds: threeStages,
    note: '第 7 页起要求验证码，每个栏目只读最新的 48 条。不含变更公告。',
  }),
];
