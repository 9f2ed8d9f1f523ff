import type { SearchPosition } from '@tw/contract';
import type { Slice } from '../notice-index/notice-index';
import { follows } from '../notice-index/rank';
import { oneOf } from './conditions';

export interface Hit extends SearchPosition {
  projectId?: number;
}

/** `cardinality` only estimates, so each shard sets a bit for each project. A notice of none counts alone. */
const projectCount = {
  scripted_metric: {
    init_script: 'state.bits = new BitSet(); state.alone = 0L',
    map_script: `if (doc.projectId.size() == 0) { state.alone++ }
      else { state.bits.set((int) doc.projectId.value) }`,
    combine_script: `List words = []; for (long word : state.bits.toLongArray()) { words.add(word) }
      return ['alone': state.alone, 'words': words]`,
    reduce_script: `long count = 0; BitSet all = new BitSet();
      for (def shard : states) {
        if (shard == null) { continue }
        long[] words = new long[shard.words.size()];
        for (int at = 0; at < words.length; at++) { words[at] = shard.words[at] }
        all.or(BitSet.valueOf(words));
        count += shard.alone;
      }
      return count + all.cardinality()`,
  },
};

export interface FoldCounts {
  projects: { value: number };
  shown: { sizes: { buckets: { key: number; doc_count: number }[] } };
}

/** The aggregations that count all projects, and the matches in those of these rows. */
export const foldCountsFor = (rows: Hit[]) => ({
  projects: projectCount,
  shown: {
    filter: oneOf(
      'projectId',
      rows.flatMap(({ projectId }) => projectId ?? []),
    ),
    aggs: { sizes: { terms: { field: 'projectId', size: rows.length + 1 } } },
  },
});

export function foldedOf(rows: Hit[], { projects, shown }: FoldCounts) {
  const sizeOf = ({ projectId }: Hit) =>
    shown.sizes.buckets.find(({ key }) => key === projectId)?.doc_count ?? 1;
  return {
    projects: projects.value,
    sizes: Object.fromEntries(rows.map((row) => [row.id, sizeOf(row)])),
  };
}

/**
 * At least `wanted` rows past `after`, if there are so many. Whether a match is its project's first
 * depends on all before it, so `read` starts from the top, and goes further each time.
 */
export async function foldedRows(
  read: (count: number) => Promise<Hit[]>,
  wanted: number,
  { after }: Slice,
) {
  for (let count = 4 * wanted; ; count *= 4) {
    const hits = await read(count);
    const seen = new Set<number>();
    const rows = hits
      .filter(({ projectId }) => !projectId || (!seen.has(projectId) && seen.add(projectId)))
      .filter(({ rank, id }) => !after || follows(rank, id, after));
    if (rows.length >= wanted || hits.length < count) return rows;
  }
}
