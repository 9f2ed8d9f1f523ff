import { z } from 'zod';

export const rightLabels = {
  contacts: '公告联系方式',
  push: '订阅推送',
  bidDesk: '投标工作台',
  upfrontSubscriptions: '前期项目订阅',
  organisationContacts: '企业联系人',
  approvalQuery: '审批项目查询',
  buildQuery: '拟在建项目查询',
  proposedSubscriptions: '拟在建项目订阅',
  monitors: '业主、对手、代理监控',
  enterpriseAnalysis: '企业分析',
  marketAnalysis: '市场分析',
  forecasts: '项目预测',
  priceGuidance: '报价参考',
  reports: '企业与行业报告',
  rankings: '行业排行',
  api: '开放 API',
} as const;

export type Right = keyof typeof rightLabels;

export const right = z.enum(Object.keys(rightLabels) as Right[]);

const count = z.number().int().nonnegative();

/** What a level allows. Null means no limit. */
export const rights = z.object({
  subscriptions: count,
  provinces: count.nullable(),
  historyDays: count.nullable(),
  fullNoticesPerDay: count.nullable(),
  exportRowsPerDay: count,
  reportsPerMonth: count.default(0),
  subAccounts: count,
  granted: z.array(right),
});

export type Rights = z.output<typeof rights>;
export type Limit = Exclude<keyof Rights, 'granted'>;

/** What a refused member lacks, and the cheapest level that has it (or more of it), if any does. */
export interface UpgradeHint {
  lacking: Right | Limit;
  level: { id: number; name: string } | null;
  /** Of the locked notice. A level for some provinces only must include it. */
  province?: string;
  /** The member's level has room for that province, so nothing need be bought. */
  hasFreeSlot?: boolean;
}
