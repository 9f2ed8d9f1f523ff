import { fitLimitOf, inRange, labelsWanted, rangesOf, termsOf, type Term } from '@tw/matching';
import { tagFields } from '../notice-index/facets';
import type { Reach, Selection } from '../notice-index/notice-index';
import { emptyBitmap, hasBit, setBit, type Bitmap } from './bitmap';
import type { Columns } from './columns';
import type { Holders } from './holders';
import { keep } from './keep';

function wordsAndTags({ query }: Selection, holders: Holders, lastSlot: number): Bitmap {
  const bits = emptyBitmap(lastSlot).fill(-1);
  const intersect = (other: Bitmap, flip = 0) => {
    for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] ?? 0) & ((other[at] ?? 0) ^ flip);
  };
  const union = (terms: Term[]) => {
    const either = emptyBitmap(lastSlot);
    for (const term of terms) {
      const other = holders.ofTerm(term, lastSlot);
      for (let at = 0; at < either.length; at++) either[at] = (either[at] ?? 0) | (other[at] ?? 0);
    }
    return either;
  };

  const { all, any, none } = termsOf(query);
  for (const term of all) intersect(holders.ofTerm(term, lastSlot));
  if (any.length > 0) intersect(union(any));
  if (none.length > 0) intersect(union(none), -1);
  for (const [field, labels] of labelsWanted(query)) {
    if (tagFields.some((tag) => tag === field)) intersect(holders.ofTags(field, labels, lastSlot));
  }
  return bits;
}

function withinReach({ since, provinces, sinceElsewhere }: Reach, columns: Columns) {
  const { published, profile } = columns;
  const { codes, labels } = columns.profiles.coded.provinces;
  const earliest = labels.map((province) => {
    const isInside = provinces === null || province === null || provinces.includes(province);
    return (isInside ? since : sinceElsewhere) ?? -Infinity;
  });
  return (slot: number) => {
    const limit = earliest[codes[profile[slot] ?? 0] ?? 0] ?? Infinity;
    return limit !== Infinity && !((published[slot] ?? NaN) < limit);
  };
}

function without(slots: Int32Array, column: Int32Array, unwanted: number[]) {
  if (unwanted.length === 0) return slots;
  const bits = emptyBitmap(unwanted.reduce((a, b) => Math.max(a, b)));
  for (const value of unwanted) setBit(bits, value);
  return keep(slots, (slot) => !hasBit(bits, column[slot] ?? 0));
}

/** Judges each demand once, however many notices make it. */
function fits(limitOf: (demand: string | null) => number, now: number, columns: Columns) {
  const { demand, deadline, demands } = columns;
  const limits = new Array<number | undefined>(demands.length);
  return (slot: number) => {
    const code = demand[slot] ?? 0;
    const closesAt = deadline[slot] ?? NaN;
    return (
      (Number.isNaN(closesAt) ? now : closesAt) <= (limits[code] ??= limitOf(demands[code] ?? null))
    );
  };
}

/** The live slots that pass every condition which is not a facet, the newest first. The next call overwrites them. */
export function candidatesOf(selection: Selection, columns: Columns, holders: Holders): Int32Array {
  const {
    query,
    now,
    reach,
    withoutProjects = [],
    withoutIds = [],
    upToId = Infinity,
    afterId,
  } = selection;
  const { ids, projectIds, profile, lastSlot } = columns;
  const bits = wordsAndTags(selection, holders, lastSlot);
  const { codes: collections, codeOf } = columns.profiles.coded.collection;
  const collection = codeOf.get(query.collection) ?? -1;

  let slots: Int32Array = columns.scratch;
  let count = 0;
  for (let at = bits.length - 1; at >= 0; at--) {
    for (let rest = bits[at] ?? 0; rest !== 0;) {
      const bit = 31 - Math.clz32(rest);
      rest ^= 1 << bit;
      const slot = at * 32 + bit;
      if (
        slot <= lastSlot &&
        collections[profile[slot] ?? 0] === collection &&
        (ids[slot] ?? 0) <= upToId
      )
        slots[count++] = slot;
    }
  }
  slots = slots.subarray(0, count);

  for (const range of rangesOf(query, now)) {
    const values = columns[range.field];
    slots = keep(slots, (slot) => inRange(values[slot] ?? NaN, range));
  }
  if (afterId) slots = keep(slots, (slot) => (ids[slot] ?? 0) > afterId);
  if (reach) slots = keep(slots, withinReach(reach, columns));
  slots = without(without(slots, projectIds, withoutProjects), ids, withoutIds);
  const fitLimit = fitLimitOf(query);
  return fitLimit ? keep(slots, fits(fitLimit, now, columns)) : slots;
}
