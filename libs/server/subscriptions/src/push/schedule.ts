import { dayMs, hourMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';

/** When a match found now is sent: at the next digest hour in Shanghai, or at once where none is set. */
export function nextPushTime(digestHours: readonly number[], now: number): number {
  if (digestHours.length === 0) return now;
  const midnight = startOfShanghaiDay(shanghaiDay(now));
  const times = digestHours.map((hour) => midnight + hour * hourMs);
  return Math.min(...times.map((time) => (time >= now ? time : time + dayMs)));
}
