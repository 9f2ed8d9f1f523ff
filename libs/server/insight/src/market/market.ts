import type { Archive } from '../blocks/archive';
import { columnNames, emptyColumns, type Columns } from '../blocks/block';

/** One entry for each firm of each counted win. */
export interface Wins {
  /** The place of its notice in the market. */
  at: number[];
  organisationId: number[];
  /** The size of the consortium, or 1. */
  members: number[];
  fen: number[];
}

/** A copy of some notices' columns, with those of one project side by side. */
export interface Market extends Columns {
  id: Int32Array;
  wins: Wins;
  labels: (string | null)[];
  organisations: number;
}

/** A counting sort, which also drops any id that the archive no longer holds. */
function inOrderOfProject(ids: ArrayLike<number>, projectIds: Int32Array) {
  const next = new Int32Array(projectIds.length + 1);
  for (let at = 0; at < ids.length; at++) {
    const project = projectIds[ids[at] ?? 0] ?? 0;
    if (project > 0) next[project + 1] = (next[project + 1] ?? 0) + 1;
  }
  for (let project = 1; project < next.length; project++)
    next[project] = (next[project] ?? 0) + (next[project - 1] ?? 0);

  const ordered = new Int32Array(next.at(-1) ?? 0);
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    const project = projectIds[id] ?? 0;
    const place = next[project] ?? 0;
    if (project === 0) continue;
    ordered[place] = id;
    next[project] = place + 1;
  }
  return ordered;
}

function winsAt(ids: Int32Array, { columns, parties }: Archive): Wins {
  const placeOf = new Int32Array(columns.projectId.length).fill(-1);
  for (let at = 0; at < ids.length; at++) placeOf[ids[at] ?? 0] = at;
  const wins: Wins = { at: [], organisationId: [], members: [], fen: [] };
  for (const { noticeId, organisationId, winners, fen } of parties) {
    for (let row = 0; row < winners.length; row++) {
      const members = winners[row] ?? 0;
      const at = members > 0 ? (placeOf[noticeId[row] ?? 0] ?? -1) : -1;
      if (at < 0) continue;
      wins.at.push(at);
      wins.organisationId.push(organisationId[row] ?? 0);
      wins.members.push(members);
      wins.fen.push(fen[row] ?? NaN);
    }
  }
  return wins;
}

function gather(into: Columns[keyof Columns], from: ArrayLike<number>, ids: Int32Array) {
  for (let at = 0; at < ids.length; at++) into[at] = from[ids[at] ?? 0] ?? 0;
}

export function marketOf(archive: Archive, ids: ArrayLike<number>): Market {
  const id = inOrderOfProject(ids, archive.columns.projectId);
  const columns = emptyColumns(id.length);
  for (const name of columnNames) gather(columns[name], archive.columns[name], id);
  return {
    ...columns,
    id,
    wins: winsAt(id, archive),
    labels: archive.labels.all,
    organisations: archive.organisations,
  };
}
