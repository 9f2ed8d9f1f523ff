import { addDays, dayMs } from '@tw/vocabulary';

/** The mainland's days, as `YYYY-MM-DD`. A holiday is a public one, not a plain weekend. */
export interface Calendar {
  isWorked(day: string): boolean;
  isHoliday(day: string): boolean;
}

/** The days between these two, latest first, and a year of them at most. */
export function daysBetween(first: string, last: string) {
  const length = Math.min(365, (Date.parse(last) - Date.parse(first)) / dayMs - 1);
  return Array.from({ length }, (_, back) => addDays(last, -back - 1));
}
