import {
  rightLabels,
  shortProvince,
  type Limit,
  type Right,
  type UpgradeHint,
} from '@tw/vocabulary';

/** What an upgrade would unlock, by what the member lacks. */
export const lackLabels: Record<Right | Limit, string> = {
  ...rightLabels,
  subscriptions: '更多订阅',
  provinces: '更多省份',
  historyDays: '更早的公告',
  fullNoticesPerDay: '更多公告全文',
  exportRowsPerDay: '更多导出条数',
  reportsPerMonth: '更多分析报告',
  subAccounts: '更多子账号',
};

/** What a right is good for. A limit speaks for itself. */
export const lackPurposes: Partial<Record<Right | Limit, string>> = {
  contacts: '查看招标人和代理机构的联系人、电话。',
  push: '新公告自动送到邮箱或工作群。',
  bidDesk: '跟进要投的项目、各项截止时间和保证金。',
  upfrontSubscriptions: '在招标之前，收到采购意向和招标预告。',
  organisationContacts: '查看一家单位在公告中留下的联系人。',
  approvalQuery: '从审批、核准和备案中，提前发现项目。',
  buildQuery: '按阶段、类型和投资额，查找拟建与在建项目。',
  proposedSubscriptions: '有符合条件的拟在建项目时，自动通知您。',
  monitors: '关注的单位招标、入围或中标时，自动通知您。',
  enterpriseAnalysis: '查看业主、对手和代理机构的招标、中标记录。',
  marketAnalysis: '按行业和地区，查看市场规模、走势和主要单位。',
  forecasts: '根据已有公告，推测将要招标的项目。',
  priceGuidance: '参考同类项目的中标价，确定自己的报价。',
  reports: '把一家企业或一个市场的分析，生成 PDF 报告。',
  rankings: '按中标的数量和金额，查看企业排名。',
  api: '把公告接入您自己的系统。',
} satisfies Record<Right, string>;

/** What opens a lock, as the start of a sentence. */
export function unlockWords({ level, province, hasFreeSlot }: Omit<UpgradeHint, 'lacking'>) {
  if (hasFreeSlot && province) return `免费添加${shortProvince(province)}`;
  return level ? `开通${level.name}` : '升级会员';
}
