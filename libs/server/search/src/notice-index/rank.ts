import { dayMs, type NoticeSort } from '@tw/contract';

export const last = Number.MAX_SAFE_INTEGER;
export const afterUpcoming = 2 ** 50;

export const sortedBy = { date: 'published', amount: 'amount', deadline: 'status' } as const;

/** Results are ordered by ascending rank, then by descending id. What is unknown comes last. */
export const rankers: Record<NoticeSort, (value: number, now: number) => number> = {
  // A date in the future is a typing error, and must not hold the top of the list until it comes.
  date: (publishedAt, now) => (publishedAt <= now + dayMs ? 0 - publishedAt : last),
  amount: (amountFen) => (Number.isNaN(amountFen) ? last : 0 - amountFen),
  // The soonest first, then those that have closed, the latest first.
  deadline: (closesAt, now) => {
    if (!Number.isFinite(closesAt)) return last;
    return closesAt > now ? closesAt : afterUpcoming - closesAt;
  },
};
