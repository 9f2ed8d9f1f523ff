import type { Right } from '@tw/vocabulary';

export interface SeedEntry {
  title: string;
  path?: string;
  icon?: string;
  right?: Right;
  hidden?: true;
  children?: SeedEntry[];
}

const analysis = '/enterpriseAnalysis/informationQuery';

/** The menu that a brand starts with. A shell shows the entries that it has pages for. */
export const defaultMenu: SeedEntry[] = [
  { title: '数据看板', path: '/dashboard', icon: 'dashboard' },
  {
    title: '信息查询',
    icon: 'search',
    children: [
      { title: '招投标查询', path: '/informationQuery/bid' },
      { title: '企业查询', path: `${analysis}/erterInformation`, right: 'enterpriseAnalysis' },
      { title: '浏览记录', path: '/browsingHistory/index' },
    ],
  },
  {
    title: '订阅监控',
    icon: 'subscribe',
    children: [
      { title: '招标订阅', path: '/subscribe/bidding' },
      { title: '前期项目订阅', path: '/subscribe/upfront', right: 'upfrontSubscriptions' },
      { title: '拟在建项目订阅', path: '/subscribe/proposed', right: 'proposedSubscriptions' },
      { title: '业主监控', path: '/subscribe/owner', right: 'monitors' },
      { title: '对手监控', path: '/subscribe/rival', right: 'monitors' },
      { title: '代理监控', path: '/subscribe/agent', right: 'monitors' },
    ],
  },
  {
    title: '投标工作台',
    icon: 'desk',
    children: [
      { title: '投标看板', path: '/bidDesk/pipeline', right: 'bidDesk' },
      { title: '保证金', path: '/bidDesk/deposits', right: 'bidDesk' },
      { title: '资质机会', path: '/bidDesk/qualifications', right: 'bidDesk' },
    ],
  },
  {
    title: '建筑行业查询',
    icon: 'construction',
    children: [
      { title: '审批项目查询', path: '/informationQuery/approve', right: 'approvalQuery' },
      { title: '拟在建项目查询', path: '/informationQuery/build', right: 'buildQuery' },
      {
        title: '企业信息库',
        path: '/enterpriseAnalysis/enterpriseBase',
        right: 'enterpriseAnalysis',
      },
    ],
  },
  {
    title: 'AI大数据',
    icon: 'analysis',
    children: [
      { title: '市场分析', path: `${analysis}/marketAnalysis`, right: 'marketAnalysis' },
      { title: '项目预测', path: `${analysis}/projectForecast`, right: 'forecasts' },
      { title: '企业报告', path: '/reports/enterprise', right: 'reports' },
      { title: '行业报告', path: '/reports/industry', right: 'reports' },
      { title: '行业排行', path: '/reports/ranking', right: 'rankings' },
    ],
  },
  {
    title: '数据服务中心',
    icon: 'data',
    children: [
      { title: '数据导出', path: '/dataServer/DataExport' },
      { title: '中标数据库', path: '/dataServer/BiddingDatabase' },
      { title: '开放 API', path: '/dataServer/api', right: 'api' },
      { title: '数据来源', path: '/dataServer/sources' },
    ],
  },
  {
    title: '服务中心',
    icon: 'services',
    children: [
      { title: '会员服务', path: '/memberSer/index' },
      { title: '我发布的招标', path: '/publishBidding/index' },
      { title: '标书代写', path: '/services/bidWriting' },
      { title: '资质代办', path: '/services/qualification' },
      { title: '专家咨询', path: '/services/consultation' },
      { title: '客户推荐', path: '/services/clients' },
      { title: '广告投放', path: '/services/advertising' },
      { title: '培训课程', path: '/services/training' },
      { title: '功能介绍', path: '/introduction', hidden: true },
    ],
  },
  {
    title: '我的账户',
    icon: 'account',
    children: [
      { title: '个人中心', path: '/user/center' },
      { title: '企业管理', path: '/businessManagement/index' },
      { title: '我的订单', path: '/myOrder/index' },
    ],
  },
];
