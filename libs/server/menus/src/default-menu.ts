import { serviceNames, servicePage, sitemap, type Service } from '@tw/contract';
import type { Right } from '@tw/vocabulary';

export interface SeedEntry {
  title: string;
  path?: string;
  icon?: string;
  right?: Right;
  hidden?: true;
  children?: SeedEntry[];
}

/** The menu that a brand starts with. A shell shows the entries that it has pages for. */
export const defaultMenu: SeedEntry[] = [
  { ...sitemap.dashboard, icon: 'dashboard' },
  {
    title: '信息查询',
    icon: 'search',
    children: [
      sitemap.noticeSearch,
      { ...sitemap.organisationQuery, right: 'enterpriseAnalysis' },
      sitemap.history,
    ],
  },
  {
    title: '订阅监控',
    icon: 'subscribe',
    children: [
      sitemap.biddingSubscriptions,
      { ...sitemap.upfrontSubscriptions, right: 'upfrontSubscriptions' },
      { ...sitemap.proposedSubscriptions, right: 'proposedSubscriptions' },
      { ...sitemap.ownerSubscriptions, right: 'monitors' },
      { ...sitemap.rivalSubscriptions, right: 'monitors' },
      { ...sitemap.agentSubscriptions, right: 'monitors' },
    ],
  },
  {
    title: '投标工作台',
    icon: 'desk',
    children: [
      { ...sitemap.triage, right: 'bidDesk' },
      { ...sitemap.pipeline, right: 'bidDesk' },
      { ...sitemap.deposits, right: 'bidDesk' },
      { ...sitemap.openings, right: 'bidDesk' },
    ],
  },
  {
    title: '建筑行业查询',
    icon: 'construction',
    children: [
      { ...sitemap.approvalSearch, right: 'approvalQuery' },
      { ...sitemap.proposedSearch, right: 'buildQuery' },
      { ...sitemap.organisationBase, right: 'enterpriseAnalysis' },
    ],
  },
  {
    title: 'AI大数据',
    icon: 'analysis',
    children: [
      { ...sitemap.market, right: 'marketAnalysis' },
      { ...sitemap.forecasts, right: 'forecasts' },
      { ...sitemap.enterpriseReports, right: 'reports' },
      { ...sitemap.industryReports, right: 'reports' },
      { ...sitemap.rankings, right: 'rankings' },
    ],
  },
  {
    title: '数据服务中心',
    icon: 'data',
    children: [
      sitemap.exports,
      sitemap.awards,
      { ...sitemap.openApi, right: 'api' },
      sitemap.sources,
    ],
  },
  {
    title: '服务中心',
    icon: 'services',
    children: [
      sitemap.memberServices,
      sitemap.ownTenders,
      ...(Object.keys(serviceNames) as Service[]).map(servicePage),
      { ...sitemap.introduction, hidden: true },
    ],
  },
  {
    title: '我的账户',
    icon: 'account',
    children: [sitemap.userCentre, sitemap.business, sitemap.orders],
  },
];
