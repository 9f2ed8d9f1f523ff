import type { Field, IndexFile } from '../index-file';
import { layOut } from './layout';
import { dueToMerge, merge } from './merging';
import { listPairs } from './pairs';
import { createSegments, type Segment } from './segments';

/** Sorting takes eight bytes of memory for each character. */
const longestSorted = 4_000_000;
const mostVacated = 1 / 4;

function* inRuns(texts: string[]) {
  let [from, length] = [0, 0];
  for (const [at, text] of texts.entries()) {
    length += text.length;
    if (length < longestSorted && at < texts.length - 1) continue;
    yield texts.slice(from, at + 1);
    [from, length] = [at + 1, 0];
  }
}

/** Every call belongs in a write transaction. */
export function createWordWriter(file: IndexFile, field: Field) {
  const segments = createSegments(file, field);
  const markVacated = file.prepare(`insert into ${field}Vacated values (?)`);
  const takeVacated = file
    .prepare<[number, number], number>(
      `delete from ${field}Vacated where slot between ? and ? returning slot`,
    )
    .pluck();
  const vacatedBeyond = file.prepare<[number], Segment>(`
    select id, firstSlot as firstOrdinal, lastSlot as lastOrdinal, length from ${field}Segments
    where (select count(*) from ${field}Vacated where slot between firstSlot and lastSlot)
      > ? * (lastSlot - firstSlot + 1)`);

  function rewrite(parts: Segment[]) {
    const [first, last] = [parts[0], parts.at(-1)];
    if (first && last)
      merge(segments, parts, takeVacated.all(first.firstOrdinal, last.lastOrdinal));
  }

  return {
    /** The texts of the ordinals from this one on, which is the first that has none yet. */
    append(firstOrdinal: number, texts: string[]): void {
      for (const run of inRuns(texts)) {
        const { units, layout } = layOut(run);
        segments.add(firstOrdinal, layout, (add) => listPairs(units, layout, add));
        rewrite(dueToMerge(segments.all()));
        firstOrdinal += run.length;
      }
    },

    /** Their words stay in the file, where no search counts them, until their segment is rewritten. */
    vacate(ordinals: number[]): void {
      if (ordinals.length === 0) return;
      for (const ordinal of ordinals) markVacated.run(ordinal);
      for (const segment of vacatedBeyond.all(mostVacated)) rewrite([segment]);
    },

    /** Rewrites one segment that has any vacated ordinal, and tells whether there was one. */
    purgeOne(): boolean {
      const segment = vacatedBeyond.get(0);
      if (segment) rewrite([segment]);
      return segment !== undefined;
    },
  };
}
