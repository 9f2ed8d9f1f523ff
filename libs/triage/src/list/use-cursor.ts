import type { TriageRow } from '@tw/contract-triage';
import { useState } from 'react';

export const rowsToAPage = 10;

/**
 * The row in the preview, and the ticked ones. The current row stays in the list when a colleague
 * decides it, or the next key would fall on a project that the member has not read.
 */
export function useCursor(all: TriageRow[], belongs: (row: TriageRow) => boolean) {
  const [currentId, setCurrentId] = useState<number>();
  const [tickedIds, setTickedIds] = useState<number[]>([]);
  const rows = all.filter((row) => belongs(row) || row.projectId === currentId);
  const at = Math.max(
    0,
    rows.findIndex(({ projectId }) => projectId === currentId),
  );
  const current = rows[at];
  if (current?.projectId !== currentId) setCurrentId(current?.projectId);
  const ticked = rows.filter(({ projectId }) => tickedIds.includes(projectId));

  return {
    rows,
    at,
    current,
    ticked,
    /** What a decision falls on. */
    targets: ticked.length > 0 ? ticked : current ? [current] : [],
    moveTo: (position: number) => setCurrentId((rows[position] ?? current)?.projectId),
    show: setCurrentId,
    toggle: ({ projectId }: TriageRow) =>
      setTickedIds((ids) =>
        ids.includes(projectId) ? ids.filter((id) => id !== projectId) : [...ids, projectId],
      ),
    toggleAll: () =>
      setTickedIds(ticked.length < rows.length ? rows.map(({ projectId }) => projectId) : []),
    untick: () => setTickedIds([]),
    /** Goes on to the nearest row that is not among these. */
    leave(gone: TriageRow[]) {
      const nearest = [...rows.slice(at), ...rows.slice(0, at).reverse()];
      setCurrentId(nearest.find((row) => !gone.includes(row))?.projectId);
    },
  };
}

export type Cursor = ReturnType<typeof useCursor>;
