import {
  fitLimitOf,
  labelsWanted,
  rangesOf,
  relevanceTiers,
  termsOf,
  type Term,
  type Terms,
} from '@tw/matching';
import { tagFields } from '../notice-index/facets';
import type { Reach, Selection } from '../notice-index/notice-index';
import { emptyBitmap, hasBit, intersect, listBits, setBit, type Bitmap } from './bitmap';
import type { Columns } from './columns';
import type { Holders } from './holders';
import { keep, keepIds, keepInRange } from './keep';

/** The ordinals that hold every one of `all`, one of `any` if there are any, and none of `none`. */
function holding(
  { all, any, none }: Terms,
  holdersOf: (term: Term) => Bitmap,
  lastOrdinal: number,
) {
  const union = (terms: Term[]) => {
    const either = emptyBitmap(lastOrdinal);
    for (const term of terms) {
      const other = holdersOf(term);
      for (let at = 0; at < either.length; at++) either[at] = (either[at] ?? 0) | (other[at] ?? 0);
    }
    return either;
  };
  const bits = emptyBitmap(lastOrdinal).fill(-1);
  for (const term of all) intersect(bits, holdersOf(term));
  if (any.length > 0) intersect(bits, union(any));
  if (none.length > 0) intersect(bits, union(none), -1);
  return bits;
}

/** For each tier of relevance, the ordinals whose words would put them in it. */
export const tiersOf = ({ query }: Selection, holders: Holders, { lastOrdinal }: Columns) =>
  relevanceTiers.map((texts) =>
    holding(
      { ...termsOf(query), none: [] },
      (term) => holders.ofTermIn(texts, term, lastOrdinal),
      lastOrdinal,
    ),
  );

function wordsAndTags({ query }: Selection, holders: Holders, columns: Columns): Bitmap {
  const { lastOrdinal } = columns;
  const bits = holding(termsOf(query), (term) => holders.ofTerm(term, lastOrdinal), lastOrdinal);
  intersect(bits, columns.liveIn(query.collection));
  for (const [field, labels] of labelsWanted(query)) {
    if (tagFields.some((tag) => tag === field))
      intersect(bits, holders.ofTags(field, labels, lastOrdinal));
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
  return (ordinal: number) => {
    const limit = earliest[codes[profile[ordinal] ?? 0] ?? 0] ?? Infinity;
    return limit !== Infinity && !((published[ordinal] ?? NaN) < limit);
  };
}

function without(ordinals: Int32Array, column: Int32Array, unwanted: number[]) {
  if (unwanted.length === 0) return ordinals;
  const bits = emptyBitmap(unwanted.reduce((a, b) => Math.max(a, b)));
  for (const value of unwanted) setBit(bits, value);
  return keep(ordinals, (ordinal) => !hasBit(bits, column[ordinal] ?? 0));
}

/** Judges each demand once, however many notices make it. */
function fits(limitOf: (demand: string | null) => number, now: number, columns: Columns) {
  const { demand, deadline, demands } = columns;
  const limits = new Array<number | undefined>(demands.length);
  return (ordinal: number) => {
    const code = demand[ordinal] ?? 0;
    const closesAt = deadline[ordinal] ?? NaN;
    return (
      (Number.isNaN(closesAt) ? now : closesAt) <= (limits[code] ??= limitOf(demands[code] ?? null))
    );
  };
}

/** The live ordinals that pass every condition which is not a facet, ascending. The next call overwrites them. */
export function candidatesOf(selection: Selection, columns: Columns, holders: Holders): Int32Array {
  const {
    query,
    now,
    reach,
    projectId,
    withoutProjects = [],
    withoutIds = [],
    upToId = Infinity,
    afterId = 0,
  } = selection;
  const { ids, projectIds, newestId } = columns;
  let ordinals = listBits(wordsAndTags(selection, holders, columns), columns.scratch);
  for (const range of rangesOf(query, now))
    ordinals = keepInRange(ordinals, columns.measure(range.field), range);
  if (afterId > 0 || upToId < newestId) ordinals = keepIds(ordinals, ids, afterId, upToId);
  if (projectId) ordinals = keep(ordinals, (ordinal) => projectIds[ordinal] === projectId);
  if (reach) ordinals = keep(ordinals, withinReach(reach, columns));
  ordinals = without(without(ordinals, projectIds, withoutProjects), ids, withoutIds);
  const fitLimit = fitLimitOf(query);
  return fitLimit ? keep(ordinals, fits(fitLimit, now, columns)) : ordinals;
}
