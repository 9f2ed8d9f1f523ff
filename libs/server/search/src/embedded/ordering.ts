import type { NoticeSort, SearchPosition } from '@tw/contract';
import type { Selection, Slice } from '../notice-index/notice-index';
import { follows, rankInTier, rankOf, sortedBy } from '../notice-index/rank';
import { emptyBitmap, hasBit, listBits, setBit } from './bitmap';
import { tiersOf } from './candidates';
import type { Columns } from './columns';
import type { Holders } from './holders';

const inOrder = (a: SearchPosition, b: SearchPosition) => a.rank - b.rank || b.id - a.id;

export type RankAt = (ordinal: number) => number;

export function ranking(
  sort: NoticeSort,
  selection: Selection,
  holders: Holders,
  columns: Columns,
): RankAt {
  const { now } = selection;
  if (sort !== 'relevance') {
    const values = columns[sortedBy[sort]];
    return (ordinal) => rankOf(sort, values[ordinal] ?? NaN, now);
  }
  const tiers = tiersOf(selection, holders, columns);
  return (ordinal) => {
    let tier = 0;
    for (const bits of tiers) {
      if (hasBit(bits, ordinal)) break;
      tier++;
    }
    return rankInTier(tier, rankOf('date', columns.published[ordinal] ?? NaN, now));
  };
}

/** One slice of the ordinals in order, without sorting those that cannot be in it. */
export function sliceOf(
  ordinals: Int32Array,
  { limit, offset = 0, after }: Slice,
  rankAt: RankAt,
  columns: Columns,
) {
  if (limit === 0) return { ids: [], next: null };
  // One more than is asked for tells whether anything follows.
  const wanted = offset + limit + 1;
  const best: SearchPosition[] = [];
  let worst: SearchPosition = { rank: Infinity, id: 0 };

  // The highest ordinals are mostly the newest notices, after which few others need a second look.
  for (let at = ordinals.length - 1; at >= 0; at--) {
    const ordinal = ordinals[at] ?? 0;
    const rank = rankAt(ordinal);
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
