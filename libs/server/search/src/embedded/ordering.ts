import type { SearchPosition } from '@tw/contract';
import type { Slice } from '../notice-index/notice-index';
import { rankers, sortedBy } from '../notice-index/rank';
import { emptyBitmap, hasBit, setBit } from './bitmap';
import type { Columns } from './columns';

const inOrder = (a: SearchPosition, b: SearchPosition) => a.rank - b.rank || b.id - a.id;

const follows = (rank: number, id: number, other: SearchPosition) =>
  rank > other.rank || (rank === other.rank && id < other.id);

/** One slice of the slots in order, without sorting those that cannot be in it. */
export function sliceOf(
  slots: Int32Array,
  { sort, limit, offset = 0, after }: Slice,
  now: number,
  columns: Columns,
) {
  if (limit === 0) return { ids: [], next: null };
  const values = columns[sortedBy[sort]];
  const rankOf = rankers[sort];
  // One more than is asked for tells whether anything follows.
  const wanted = offset + limit + 1;
  const best: SearchPosition[] = [];
  let worst: SearchPosition | undefined;

  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] ?? 0;
    const rank = rankOf(values[slot] ?? NaN, now);
    const id = columns.ids[slot] ?? 0;
    if ((after && !follows(rank, id, after)) || (worst && follows(rank, id, worst))) continue;
    if (best.push({ rank, id }) >= 2 * wanted) {
      best.sort(inOrder).length = wanted;
      worst = best.at(-1);
    }
  }

  const slice = best.sort(inOrder).slice(offset, offset + limit);
  return {
    ids: slice.map(({ id }) => id),
    next: best.length >= wanted ? (slice.at(-1) ?? null) : null,
  };
}

export function ascendingIds(slots: Int32Array, { ids, newestId }: Columns): Uint32Array {
  const present = emptyBitmap(newestId);
  for (let at = 0; at < slots.length; at++) setBit(present, ids[slots[at] ?? 0] ?? 0);
  const ascending = new Uint32Array(slots.length);
  for (let id = 0, count = 0; count < slots.length && id <= newestId; id++)
    if (hasBit(present, id)) ascending[count++] = id;
  return ascending;
}
