import { sumOf } from '@tw/contract';
import type { Archive } from '../blocks/archive';
import { columnNames, emptyColumns, type Columns } from '../blocks/block';
import { knownPlaces } from '../blocks/figures';

/** One entry for each firm of each counted win. Those of one notice lie side by side. */
interface Wins {
  /** The place of its notice in the market. */
  at: Int32Array;
  organisationId: Int32Array;
  /** The size of the consortium, or 1. */
  members: Uint16Array;
  fen: Float64Array;
}

/** A copy of some notices' columns, with those of one project side by side. */
export interface Market extends Columns {
  id: Int32Array;
  /** The places of the notices that came with each amount, so that a sum can skip the others. */
  stating: Record<'budgetFen' | 'awardFen', Int32Array>;
  wins: Wins;
  labels: (string | null)[];
  organisations: number;
}

/** A counting sort, which also drops any id that the archive no longer holds. */
function inOrderOfProject(ids: Uint32Array, projectIds: Int32Array) {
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

function winsAt(ids: Int32Array, { columns, blocks }: Archive): Wins {
  const placeOf = new Int32Array(columns.projectId.length).fill(-1);
  for (let at = 0; at < ids.length; at++) placeOf[ids[at] ?? 0] = at;
  const most = sumOf(blocks, ({ wins }) => wins.party.length);
  const at = new Int32Array(most);
  const organisationId = new Int32Array(most);
  const members = new Uint16Array(most);
  const fen = new Float64Array(most);
  let size = 0;
  for (const { parties, wins } of blocks) {
    for (let win = 0; win < wins.party.length; win++) {
      const party = wins.party[win] ?? 0;
      const place = placeOf[parties.noticeId[party] ?? 0] ?? -1;
      if (place < 0) continue;
      at[size] = place;
      organisationId[size] = parties.organisationId[party] ?? 0;
      members[size] = wins.members[win] ?? 1;
      fen[size++] = wins.fen[win] ?? NaN;
    }
  }
  return {
    at: at.subarray(0, size),
    organisationId: organisationId.subarray(0, size),
    members: members.subarray(0, size),
    fen: fen.subarray(0, size),
  };
}

function gather(into: Columns[keyof Columns], from: ArrayLike<number>, ids: Int32Array) {
  for (let at = 0; at < ids.length; at++) into[at] = from[ids[at] ?? 0] ?? 0;
}

export function marketOf(archive: Archive, ids: Uint32Array): Market {
  const id = inOrderOfProject(ids, archive.columns.projectId);
  const columns = emptyColumns(id.length);
  for (const name of columnNames) gather(columns[name], archive.columns[name], id);
  return {
    ...columns,
    id,
    stating: { budgetFen: knownPlaces(columns.budgetFen), awardFen: knownPlaces(columns.awardFen) },
    wins: winsAt(id, archive),
    labels: archive.labels.all,
    organisations: archive.organisations,
  };
}
