import { dayMs, shanghaiDay, shanghaiDayNumber } from '@tw/vocabulary';
import type { Collector } from './collector';

/** Today first, back to the day before the last pass began, since sites enter notices late. */
export function daysOfPass(
  { startedAt, previousStartedAt }: Parameters<Collector['lists']>[0],
  firstDays: number,
) {
  const sinceLast =
    previousStartedAt && shanghaiDayNumber(startedAt) - shanghaiDayNumber(previousStartedAt);
  const length = sinceLast === null ? firstDays : Math.max(0, sinceLast) + 2;
  return Array.from({ length }, (_, back) => shanghaiDay(startedAt - back * dayMs));
}
