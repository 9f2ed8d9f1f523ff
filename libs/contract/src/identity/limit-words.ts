import type { Rights } from '../vocabulary/rights';

const amount = (limit: number | null, unit: string, unlimited = '不限') => {
  if (limit === null) return unlimited;
  return limit === 0 ? '无' : `${limit.toLocaleString('zh-CN')} ${unit}`;
};

const history = (days: number | null) =>
  days && days % 365 === 0 ? `${days / 365} 年` : amount(days, '天', '全部');

/** A level's limits as the user centre and the public price list state them. */
export const describeLimits = (rights: Rights) => [
  { label: '订阅', value: amount(rights.subscriptions, '个') },
  { label: '地区', value: amount(rights.provinces, '个省', '全国') },
  { label: '历史公告', value: history(rights.historyDays) },
  { label: '每日查看全文', value: amount(rights.fullNoticesPerDay, '条') },
  { label: '每日导出', value: amount(rights.exportRowsPerDay, '条') },
  { label: '子账号', value: amount(rights.subAccounts, '个') },
];
