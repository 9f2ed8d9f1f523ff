import type { Limit, Right, Rights } from '@tw/vocabulary';

const counted = (unit: string) => (count: number) => `${count.toLocaleString('zh-CN')} ${unit}`;
const history = (days: number) => (days % 365 === 0 ? `${days / 365} 年` : `${days} 天`);

export const limitWords: Record<
  Limit,
  { label: string; some: (count: number) => string; all: string }
> = {
  subscriptions: { label: '订阅数量', some: counted('个'), all: '不限' },
  provinces: { label: '服务省份', some: counted('省'), all: '全国' },
  historyDays: { label: '历史公告', some: history, all: '全部' },
  fullNoticesPerDay: { label: '每日公告全文', some: counted('条'), all: '不限' },
  exportRowsPerDay: { label: '每日导出', some: counted('条'), all: '不限' },
  reportsPerMonth: { label: '每月报告', some: counted('份'), all: '不限' },
  subAccounts: { label: '子账号', some: counted('个'), all: '不限' },
};

export const levelLimits = Object.keys(limitWords) as Limit[];

export const isLimit = (lacking: Right | Limit): lacking is Limit => lacking in limitWords;

export function describeLimit(rights: Rights, limit: Limit) {
  const count = rights[limit];
  if (count === 0) return '无';
  return count === null ? limitWords[limit].all : limitWords[limit].some(count);
}

export const describeLimits = (rights: Rights) =>
  levelLimits.map((limit) => ({
    label: limitWords[limit].label,
    value: describeLimit(rights, limit),
  }));

/** Whether `offered` has the right that `held` lacks, or more of the limit. */
export function offersMore(offered: Rights, held: Rights, lacking: Right | Limit) {
  if (!isLimit(lacking)) return offered.granted.includes(lacking);
  return (offered[lacking] ?? Infinity) > (held[lacking] ?? Infinity);
}
