import {
  byFact,
  dayMs,
  rangedFacts,
  rangeFilters,
  startOfShanghaiDay,
  type NoticeKind,
  type NoticeQuery,
  type RangedFact,
} from '@tw/vocabulary';
import type { Matchable } from './matchable';

const resultKinds: readonly NoticeKind[] = ['candidates', 'award', 'failed', 'contract'];

/** The moment from which a notice counts as closed: always for a result, never for a call with no known deadline. */
export function closesAt({ kind, deadline }: Pick<Matchable, 'kind' | 'deadline'>): number {
  if (resultKinds.includes(kind)) return -Infinity;
  return deadline ?? (kind === 'other' ? -Infinity : Infinity);
}

/** The numbers of a notice that a query can bound. Unknown is NaN, which suits typed arrays. */
export interface Measures extends Record<RangedFact, number> {
  published: number;
  amount: number;
  status: number;
}

export type RangeField = keyof Measures;

export const measuresOf = (
  notice: Pick<Matchable, 'kind' | 'deadline' | 'publishedAt' | 'amountFen' | 'figures'>,
): Measures => ({
  published: notice.publishedAt ?? NaN,
  amount: notice.amountFen ?? NaN,
  status: closesAt(notice),
  ...byFact(rangedFacts, (_, name) => notice.figures[name] ?? NaN),
});

/** Both bounds are inclusive. */
export interface Range {
  field: RangeField;
  min: number;
  max: number;
  includeUnknown: boolean;
}

export const inRange = (value: number, { min, max, includeUnknown }: Range) =>
  Number.isNaN(value) ? includeUnknown : value >= min && value <= max;

export const statusRange = (status: 'open' | 'closed', now: number): Range => ({
  field: 'status',
  min: status === 'open' ? now + 1 : -Infinity,
  max: status === 'open' ? Infinity : now,
  includeUnknown: false,
});

/** The bounds that hold whatever the time is: all but `status`. */
export function fixedRangesOf(query: NoticeQuery): Range[] {
  const { publishedFrom, publishedTo } = query;
  const ranges: Range[] = [];
  if (publishedFrom || publishedTo) {
    ranges.push({
      field: 'published',
      min: publishedFrom ? startOfShanghaiDay(publishedFrom) : -Infinity,
      max: publishedTo ? startOfShanghaiDay(publishedTo) + dayMs - 1 : Infinity,
      includeUnknown: false,
    });
  }
  for (const { name, min, max, unknown } of rangeFilters) {
    const includeUnknown = query[unknown] !== false;
    if (query[min] === undefined && query[max] === undefined && includeUnknown) continue;
    ranges.push({
      field: name,
      min: query[min] ?? -Infinity,
      max: query[max] ?? Infinity,
      includeUnknown,
    });
  }
  return ranges;
}

export const rangesOf = (query: NoticeQuery, now: number): Range[] => [
  ...fixedRangesOf(query),
  ...(query.status ? [statusRange(query.status, now)] : []),
];
