import { sumOf } from '@tw/vocabulary';
import { bitOf, type Census } from '../blocks/census';
import type { Columns } from '../blocks/block';
import type { Scratch } from './scratch';

/** A counting sort, which also drops any id that the census no longer holds. */
export function inOrderOfProject(ids: Uint32Array, projectIds: Int32Array, scratch: Scratch) {
  const next = scratch.take(Int32Array, projectIds.length + 1);
  for (let at = 0; at < ids.length; at++) {
    const project = projectIds[ids[at] ?? 0] ?? 0;
    if (project > 0) next[project + 1] = (next[project + 1] ?? 0) + 1;
  }
  for (let project = 1; project < next.length; project++)
    next[project] = (next[project] ?? 0) + (next[project - 1] ?? 0);

  const ordered = scratch.take(Int32Array, next.at(-1) ?? 0);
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

const emptyWins = (size: number, scratch: Scratch) => ({
  noticeId: scratch.take(Int32Array, size),
  organisationId: scratch.take(Int32Array, size),
  /** The size of the consortium, or 1. */
  members: scratch.take(Uint16Array, size),
  fen: scratch.take(Float64Array, size),
});

type WinColumns = ReturnType<typeof emptyWins>;

/** The bit of a mark, after those of the amounts. */
const selected = 4;

/**
 * Some notices of the census. It copies no column, so a notice that changes during
 * an analysis may show its new values in the figures that come later.
 */
export class Market {
  /** By notice id, as in the census. */
  readonly columns: Columns;
  readonly labels: (string | null)[];
  readonly organisations: number;
  /** By notice id: the bit of each amount that counts. */
  readonly marks: Uint8Array;
  private readonly blocks: Census['blocks'];

  /** The `ids` of one project lie side by side, in ascending order. */
  constructor(
    census: Census,
    readonly ids: Int32Array,
    readonly scratch: Scratch,
  ) {
    this.columns = census.columns;
    this.labels = census.labels.all;
    this.organisations = census.organisations;
    this.blocks = [...census.blocks];
    const { stated } = census;
    const marks = (this.marks = scratch.take(Uint8Array, stated.length));
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] ?? 0;
      marks[id] = (stated[id] ?? 0) | selected;
    }
  }

  budgetAt(id: number): number {
    return ((this.marks[id] ?? 0) >> bitOf.budgetFen) & 1
      ? (this.columns.budgetFen[id] ?? NaN)
      : NaN;
  }

  awardAt(id: number): number {
    return ((this.marks[id] ?? 0) >> bitOf.awardFen) & 1 ? (this.columns.awardFen[id] ?? NaN) : NaN;
  }

  /** One entry for each firm of each counted win. Those of one notice lie side by side. */
  listWins() {
    const most = sumOf(this.blocks, ({ wins }) => wins.party.length);
    const all = emptyWins(most, this.scratch);
    let size = 0;
    for (const block of this.blocks) size = this.addWins(block, all, size);
    return { ...all, size };
  }

  private addWins({ parties, wins }: Census['blocks'][number], into: WinColumns, size: number) {
    for (let win = 0; win < wins.party.length; win++) {
      const party = wins.party[win] ?? 0;
      const id = parties.noticeId[party] ?? 0;
      if (!this.marks[id]) continue;
      into.noticeId[size] = id;
      into.organisationId[size] = parties.organisationId[party] ?? 0;
      into.members[size] = wins.members[win] ?? 1;
      into.fen[size++] = wins.fen[win] ?? NaN;
    }
    return size;
  }
}

export type Wins = ReturnType<Market['listWins']>;
