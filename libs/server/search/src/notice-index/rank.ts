import type { NoticeSort, SearchPosition } from '@tw/contract';
import { dayMs } from '@tw/vocabulary';

export const last = Number.MAX_SAFE_INTEGER;
export const afterUpcoming = 2 ** 50;

/** The orders that one number of a notice decides. */
export type PlainSort = Exclude<NoticeSort, 'relevance'>;

export const sortedBy = { date: 'published', amount: 'amount', deadline: 'status' } as const;

/** Results are ordered by ascending rank, then by descending id. What is unknown comes last. */
export function rankOf(sort: PlainSort, value: number, now: number): number {
  // A date in the future is a typing error, and must not hold the top of the list until it comes.
  if (sort === 'date') return value <= now + dayMs ? 0 - value : last;
  if (!Number.isFinite(value)) return last;
  if (sort === 'amount') return 0 - value;
  // The soonest deadline first, then those that have passed, the latest first.
  return value > now ? value : afterUpcoming - value;
}

// Further from 1970 than any date is.
const halfTier = 2 ** 49;

/** By relevance, the tiers follow one another, each in the order of dates. */
export const rankInTier = (tier: number, dateRank: number) =>
  (2 * tier + 1) * halfTier + Math.min(dateRank, halfTier - 1);

/** Undoes `rankInTier`. */
export function tierAt(rank: number) {
  const tier = Math.floor(rank / (2 * halfTier));
  const dateRank = rank - rankInTier(tier, 0);
  return { tier, dateRank: dateRank === halfTier - 1 ? last : dateRank };
}

export const follows = (rank: number, id: number, other: SearchPosition) =>
  rank > other.rank || (rank === other.rank && id < other.id);
