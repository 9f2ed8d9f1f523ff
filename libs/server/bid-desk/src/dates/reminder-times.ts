import { hourMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import type { WorkingDays } from '../holidays/working-days';
import type { ScheduledDate } from './schedule';

const morningOf = (day: string) => startOfShanghaiDay(day) + 8 * hourMs;

/** Working days are counted, so that a deadline just after a holiday is heard of before it. */
export function reminderTimes({ name, at, active, after = 0 }: ScheduledDate, days: WorkingDays) {
  if (!active) return [];
  const day = shanghaiDay(at);
  // There is nothing to do about a deposit until it is late.
  if (name === 'depositReturn') return [morningOf(days.after(day, 1).day)];
  return [days.after(day, -3).day, days.after(day, -1).day, day]
    .map(morningOf)
    .filter((time) => after <= time && time < at);
}

export function nextReminder(dates: ScheduledDate[], days: WorkingDays, now: number) {
  const ahead = dates.flatMap((date) => reminderTimes(date, days)).filter((time) => time > now);
  return ahead.length > 0 ? Math.min(...ahead) : null;
}
