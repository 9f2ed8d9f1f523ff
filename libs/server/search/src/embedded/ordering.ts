import type { SearchPosition } from '@tw/contract';
import type { Slice } from '../notice-index/notice-index';
import { rankOf, sortedBy } from '../notice-index/rank';
import { emptyBitmap, listBits, setBit } from './bitmap';
import type { Columns } from './columns';

const inOrder = (a: SearchPosition, b: SearchPosition) => a.rank - b.rank || b.id - a.id;

const follows = (rank: number, id: number, other: SearchPosition) =>
  rank > other.rank || (rank === other.rank && id < other.id);

/** One slice of the ordinals in order, without sorting those that cannot be in it. */
export function sliceOf(
  ordinals: Int32Array,
  { sort, limit, offset = 0, after }: Slice,
  now: number,
  columns: Columns,
) {
  if (limit === 0) return { ids: [], next: null };
  const values = columns[sortedBy[sort]];
  // One more than is asked for tells whether anything follows.
  const wanted = offset + limit + 1;
  const best: SearchPosition[] = [];
  let worst: SearchPosition = { rank: Infinity, id: 0 };

  // The highest ordinals are mostly the newest notices, after which few others need a second look.
  for (let at = ordinals.length - 1; at >= 0; at--) {
    const ordinal = ordinals[at] ?? 0;
    const rank = rankOf(sort, values[ordinal] ?? NaN, now);
    if (rank > worst.rank) continue;
    const id = columns.ids[ordinal] ?? 0;
    if ((after && !follows(rank, id, after)) || follows(rank, id, worst)) continue;
    if (best.push({ rank, id }) >= 2 * wanted) {
      best.sort(inOrder).length = wanted;
      worst = best.at(-1) ?? worst;
    }
  }

  const slice = best.sort(inOrder).slice(offset, offset + limit);
  return {
    ids: slice.map(({ id }) => id),
    next: best.length >= wanted ? (slice.at(-1) ?? null) : null,
  };
}

export function ascendingIds(ordinals: Int32Array, { ids, newestId }: Columns): Uint32Array {
  const present = emptyBitmap(newestId);
  for (let at = 0; at < ordinals.length; at++) setBit(present, ids[ordinals[at] ?? 0] ?? 0);
  return new Uint32Array(listBits(present, new Int32Array(ordinals.length)).buffer);
}
