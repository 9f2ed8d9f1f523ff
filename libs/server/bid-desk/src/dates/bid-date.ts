import type { BidDate, BidDateName } from '@tw/contract-bid-desk';
import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import type { CountedDay } from '../holidays/working-days';

export const wholeDay = (
  name: BidDateName,
  { day, estimate }: CountedDay,
  rule: string | null,
): BidDate => ({ name, at: startOfShanghaiDay(day) + dayMs - 1, allDay: true, rule, estimate });

/** A notice that gives a day without its hour is read as that day's midnight. */
export function moment(name: BidDateName, at: number, rule: string | null = null): BidDate {
  const day = shanghaiDay(at);
  if (at === startOfShanghaiDay(day)) return wholeDay(name, { day, estimate: false }, rule);
  return { name, at, allDay: false, rule, estimate: false };
}
