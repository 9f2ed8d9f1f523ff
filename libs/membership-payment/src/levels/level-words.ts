import { periodUnits, type MemberLevel } from '@tw/contract';
import { rightLabels, shortProvince } from '@tw/vocabulary';

export const periodOf = ({ timeRange, unit }: MemberLevel) =>
  `${timeRange} ${periodUnits[unit].label}`;

export const pricePeriodOf = (level: MemberLevel) => periodOf(level).replace(/^1 个?/, '');

export const provinceWords = (provinces: readonly string[] | null) =>
  provinces?.map(shortProvince).join('、') ?? '全国';

/** The rights that a level has and the one under it lacks. */
export const addedBy = (level: MemberLevel, under: MemberLevel | undefined) =>
  level.rights.granted
    .filter((right) => !under?.rights.granted.includes(right))
    .map((right) => rightLabels[right]);
