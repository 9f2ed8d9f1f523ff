import { periodUnits, rightLabels, type Limit, type MemberLevel, type Right } from '@tw/contract';
import { formatCount } from '@tw/ui';

export const periodOf = ({ timeRange, unit }: MemberLevel) =>
  `${timeRange} ${periodUnits[unit].label}`;

export const pricePeriodOf = (level: MemberLevel) => periodOf(level).replace(/^1 个?/, '');

const history = (days: number) => (days % 365 === 0 ? `${days / 365} 年` : `${days} 天`);
const counted = (unit: string) => (count: number) => `${formatCount(count)} ${unit}`;

export const limitWords: Record<
  Limit,
  { label: string; some: (count: number) => string; all: string }
> = {
  subscriptions: { label: '订阅数量', some: counted('个'), all: '不限' },
  provinces: { label: '服务省份', some: counted('省'), all: '全国' },
  historyDays: { label: '历史公告', some: history, all: '全部' },
  fullNoticesPerDay: { label: '每日公告全文', some: counted('条'), all: '不限' },
  exportRowsPerDay: { label: '每日导出', some: counted('条'), all: '不限' },
  subAccounts: { label: '子账号', some: counted('个'), all: '不限' },
};

export const limits = Object.keys(limitWords) as Limit[];

export function describeLimit({ rights }: MemberLevel, limit: Limit) {
  const count = rights[limit];
  return count === null ? limitWords[limit].all : limitWords[limit].some(count);
}

const isLimit = (lacking: Right | Limit): lacking is Limit => lacking in limitWords;

export const describeLacking = (lacking: Right | Limit) =>
  isLimit(lacking) ? `更多${limitWords[lacking].label}` : rightLabels[lacking];

/** The rights that a level has and the one under it lacks. */
export const addedBy = (level: MemberLevel, under: MemberLevel | undefined) =>
  level.rights.granted
    .filter((right) => !under?.rights.granted.includes(right))
    .map((right) => rightLabels[right]);
