import type { NoticeSort } from '@tw/contract';
import { dayMs } from '@tw/vocabulary';

export const last = Number.MAX_SAFE_INTEGER;
export const afterUpcoming = 2 ** 50;

export const sortedBy = { date: 'published', amount: 'amount', deadline: 'status' } as const;

/** Results are ordered by ascending rank, then by descending id. What is unknown comes last. */
export function rankOf(sort: NoticeSort, value: number, now: number): number {
  // A date in the future is a typing error, and must not hold the top of the list until it comes.
  if (sort === 'date') return value <= now + dayMs ? 0 - value : last;
  if (!Number.isFinite(value)) return last;
  if (sort === 'amount') return 0 - value;
  // The soonest deadline first, then those that have passed, the latest first.
  return value > now ? value : afterUpcoming - value;
}
