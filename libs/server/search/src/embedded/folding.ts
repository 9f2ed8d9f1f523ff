import type { Slice } from '../notice-index/notice-index';
import type { Columns } from './columns';
import { keep } from './keep';
import { sliceOf, type RankAt } from './ordering';

/** As `sliceOf`, among the first matches of their projects. Project 0 is none, and never folds. */
export function foldedSliceOf(
  ordinals: Int32Array,
  slice: Slice,
  rankAt: RankAt,
  columns: Columns,
) {
  const { ids, projectIds } = columns;
  const highest = ordinals.reduce((most, ordinal) => Math.max(most, projectIds[ordinal] ?? 0), 0);
  const [firsts, sizes] = [new Int32Array(highest + 1), new Int32Array(highest + 1)];
  for (let at = 0; at < ordinals.length; at++) {
    const ordinal = ordinals[at] ?? 0;
    const project = projectIds[ordinal] ?? 0;
    if (project === 0) continue;
    const first = firsts[project] ?? 0;
    const isAhead =
      first === 0 ||
      (rankAt(ordinal) - rankAt(first) || (ids[first] ?? 0) - (ids[ordinal] ?? 0)) < 0;
    if (isAhead) firsts[project] = ordinal;
    sizes[project] = (sizes[project] ?? 0) + 1;
  }

  const rows = keep(ordinals.slice(), (ordinal) => {
    const project = projectIds[ordinal] ?? 0;
    return project === 0 || firsts[project] === ordinal;
  });
  const shown = sliceOf(rows, slice, rankAt, columns);
  const sizeOf = (id: number) => sizes[projectIds[columns.ordinalOfId[id] ?? 0] ?? 0] || 1;
  return {
    ...shown,
    folded: {
      projects: rows.length,
      sizes: Object.fromEntries(shown.ids.map((id) => [id, sizeOf(id)])),
    },
  };
}
