import { gpcms, zcy } from './families';
import { openSites } from './preset';

const site = openSites('procurement');

/** 政采云's short codes differ by province. */
const announcements = (...codes: (number | '')[]) => codes.map((code) => `ZcyAnnouncement${code}`);

const riskChecks = '有爬虫在此遇到风控验证。';

export const procurement = [
  site('ccgp-zhejiang', '浙江政府采购网', '浙江', 'aiMatching', {
    ...zcy({
      address: 'https://zfcg.czt.zj.gov.cn',
      parentId: '600007',
      codes: ['110-978863', '110-908841'],
      more: { isGov: true },
    }),
    note: '不含更正公告。',
  }),
  site('ccgp-anhui', '安徽政府采购网', '安徽', 'miaoQia', {
    ...zcy({
      address: 'https://www.ccgp-anhui.gov.cn',
      parentId: '541080',
      codes: announcements(2, 3, 4),
    }),
    note: '每 1.5 秒一次的请求曾被限流，安全的间隔不详。',
  }),
  site('ccgp-shanxi', '山西政府采购网', '山西', 'bidsSpider', {
    ...zcy({
      address: 'http://www.ccgp-shanxi.gov.cn',
      parentId: '138010',
      codes: announcements(1, 2),
    }),
    note: '采购公告的栏目代码是推测的。不含更正公告。',
  }),
  site('ccgp-guangxi', '广西政府采购网', '广西', 'bidsSpider', {
    ...zcy({ address: 'https://zfcg.gxzf.gov.cn', parentId: '66485', codes: announcements('') }),
  }),
  site('ccgp-guizhou', '贵州政府采购网', '贵州', 'bidsSpider', {
    ...zcy({
      address: 'http://www.ccgp-guizhou.gov.cn',
      parentId: '190013',
      codes: announcements(3, 4, 5),
    }),
  }),
  site('ccgp-hunan', '湖南政府采购网', '湖南', 'bidsSpider', {
    ...zcy({ address: 'http://www.ccgp-hunan.gov.cn', parentId: '622707', codes: ['160-945988'] }),
    note: '只有采购公告。',
  }),
  site('ccgp-shanghai', '上海政府采购网', '上海', 'unnamed', {
    ...zcy({ address: 'https://www.zfcg.sh.gov.cn', parentId: '137027', codes: announcements('') }),
  }),
  site('ccgp-xinjiang', '新疆政府采购网', '新疆', 'crawlProject', {
    ...zcy({ address: 'http://www.ccgp-xinjiang.gov.cn', codes: announcements(2, 3, 4) }),
    note: riskChecks,
  }),
  site('ccgp-bingtuan', '兵团政府采购网', '新疆', 'crawlProject', {
    ...zcy({ address: 'http://ccgp-bingtuan.gov.cn', codes: announcements(3001, 3005, 3004) }),
  }),
  site('ccgp-jilin', '吉林政府采购网', '吉林', 'crawlProject', {
    ...zcy({
      address: 'http://www.ccgp-jilin.gov.cn',
      parentId: '550068',
      codes: announcements(2, 3, 4),
    }),
    note: riskChecks,
  }),
  site('ccgp-qinghai', '青海政府采购网', '青海', 'crawlProject', {
    ...zcy({ address: 'http://www.ccgp-qinghai.gov.cn', codes: announcements(3001, 3005, 3004) }),
  }),
  site('ccgp-guangdong', '广东省政府采购网', '广东', 'hongtu', {
    ...gpcms({
      address: 'https://gdgpo.czt.gd.gov.cn',
      siteId: 'cd64e06a-21a7-4620-aebc-0576bab7e07a',
      channel: 'fca71be5-fc0c-45db-96af-f513e9abda9d',
      noticePath: '/maincms-web/noticeGd',
    }),
    note: '2026 年 8 月，该站拒绝过自称爬虫的客户端。',
  }),
  site('ccgp-beijing', '北京市政府采购网', '北京', 'bidsSpider', {
    type: 'site',
    address: 'http://www.ccgp-beijing.gov.cn',
    lists: ['/xxgg/sjxxgg/A002004001index_{page}.htm', '/xxgg/qjxxgg/A002004002index_{page}.htm'],
    list: { container: 'body', row: 'li:has(.datetime)', date: '.datetime' },
  }),
  site('ccgp-hubei', '湖北政府采购网', '湖北', 'bidsSpider', {
    type: 'site',
    address: 'https://www.ccgp-hubei.gov.cn',
    lists: ['pzbgg', 'pgzgg', 'pzhbgg', 'czbgg'].map(
      (column) => `/notice/cggg/${column}/index_{page}.html`,
    ),
    list: { container: '.news-list-content', row: 'li' },
    note: '市县只有采购公告。',
  }),
];
