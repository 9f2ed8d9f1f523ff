import type { SearchPosition } from '@tw/contract';
import { dayMs } from '@tw/vocabulary';
import type { Selection, Slice } from '../notice-index/notice-index';
import {
  afterUpcoming,
  last,
  rankInTier,
  sortedBy,
  tierAt,
  type PlainSort,
} from '../notice-index/rank';
import { allOf, between, noneOf, tiersOf, type Condition } from './conditions';
import { far } from './documents';

/** Notices whose rank is `origin` plus or minus their value, so that a field sorts them and no script is needed. */
interface Run {
  min: number;
  max: number;
  origin: number;
  sign: 1 | -1;
}

/** `rankOf`, run by run. Whatever is in no run comes last. */
const runsOf = (sort: PlainSort, now: number): Run[] =>
  ({
    date: [{ min: 1 - far, max: now + dayMs, origin: 0, sign: -1 as const }],
    amount: [{ min: 1 - far, max: far, origin: 0, sign: -1 as const }],
    deadline: [
      { min: now + 1, max: afterUpcoming / 2, origin: 0, sign: 1 as const },
      { min: -afterUpcoming, max: now, origin: afterUpcoming, sign: -1 as const },
    ],
  })[sort];

/** A part of the results that one sorted request can read. */
export interface Stretch {
  condition: Condition;
  sort: Record<string, 'asc' | 'desc'>[];
  /** The sort values from which to go on. */
  after?: number[];
  positionOf(sortValues: number[]): SearchPosition;
}

/** The stretches of the results in order, from the one that holds `after`. */
export function stretchesOf(sort: PlainSort, now: number, after?: SearchPosition): Stretch[] {
  const field = sortedBy[sort];
  const runs = runsOf(sort, now);
  const conditionOf = ({ min, max }: Run) => between(field, min, max);

  const ranked = runs.flatMap((run): Stretch[] => {
    const { min, max, origin, sign } = run;
    const rankOf = (value: number) => origin + sign * value;
    if (after && after.rank > Math.max(rankOf(min), rankOf(max))) return [];
    return [
      {
        condition: conditionOf(run),
        sort: [{ [field]: sign > 0 ? 'asc' : 'desc' }, { id: 'desc' }],
        after: after && [sign * (after.rank - origin), after.id],
        positionOf: ([value = 0, id = 0]) => ({ rank: rankOf(value), id }),
      },
    ];
  });
  const rest: Stretch = {
    condition: noneOf(...runs.map(conditionOf)),
    sort: [{ id: 'desc' }],
    after: after?.rank === last ? [after.id] : undefined,
    positionOf: ([id = 0]) => ({ rank: last, id }),
  };
  return [...ranked, rest];
}

/** As `stretchesOf`, in any order. By relevance, each tier has the stretches of the dates. */
export function stretchesFor(
  { query, now }: Selection,
  { sort, after }: Pick<Slice, 'sort' | 'after'>,
): Stretch[] {
  if (sort !== 'relevance') return stretchesOf(sort, now, after);
  const from = after && { ...tierAt(after.rank), id: after.id };
  return tiersOf(query).flatMap((inTier, tier) => {
    if (from && tier < from.tier) return [];
    const within = from?.tier === tier ? { rank: from.dateRank, id: from.id } : undefined;
    return stretchesOf('date', now, within).map((stretch) => ({
      ...stretch,
      condition: allOf([inTier, stretch.condition]),
      positionOf(values) {
        const { rank, id } = stretch.positionOf(values);
        return { rank: rankInTier(tier, rank), id };
      },
    }));
  });
}
