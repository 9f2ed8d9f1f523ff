import type { MarketTally } from '@tw/contract-insight';
import { bitOf } from '../blocks/census';
import type { Market } from './market';

/** Few enough notices to stay in the processor's cache while one grouping after another reads them. */
const sliceSize = 2048;

function gather(column: Int32Array, ids: Int32Array, into: Int32Array) {
  for (let at = 0; at < ids.length; at++) into[at] = column[ids[at] ?? 0] ?? 0;
}

/** The amounts of one kind in a slice, each with its notice's place there. */
class Amounts {
  size = 0;
  readonly places = new Int32Array(sliceSize);
  readonly fen = new Float64Array(sliceSize);

  read({ marks, columns }: Market, field: keyof typeof bitOf, ids: Int32Array): void {
    const { places, fen } = this;
    const amounts = columns[field];
    const bit = bitOf[field];
    let size = 0;
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] ?? 0;
      places[size] = at;
      fen[size] = amounts[id] ?? NaN;
      size += ((marks[id] ?? 0) >> bit) & 1;
    }
    this.size = size;
  }
}

export class Slice {
  readonly projects = new Int32Array(sliceSize);
  readonly budgets = new Amounts();
  readonly awards = new Amounts();

  constructor(public ids: Int32Array) {}

  read(market: Market, ids: Int32Array): void {
    this.ids = ids;
    gather(market.columns.projectId, ids, this.projects);
    this.budgets.read(market, 'budgetFen', ids);
    this.awards.read(market, 'awardFen', ids);
  }
}

class Sums {
  readonly counts: Int32Array;
  private readonly fen: Float64Array;

  constructor(groups: number) {
    this.counts = new Int32Array(groups);
    this.fen = new Float64Array(groups);
  }

  add({ size, places, fen: amounts }: Amounts, groups: Int32Array): void {
    const { counts, fen } = this;
    for (let nth = 0; nth < size; nth++) {
      const group = groups[places[nth] ?? 0] ?? -1;
      const amount = amounts[nth] ?? NaN;
      // The census may have lost the amount since the market was marked.
      if (group < 0 || Number.isNaN(amount)) continue;
      counts[group] = (counts[group] ?? 0) + 1;
      fen[group] = (fen[group] ?? 0) + amount;
    }
  }

  of(group: number): number | null {
    return this.counts[group] ? (this.fen[group] ?? null) : null;
  }
}

/** Writes the group of each of a slice's notices, or -1 for none. */
type Assign = (slice: Slice, groups: Int32Array) => void;

/** Counts and sums for each of `size` groups of notices. */
export class Tallies {
  readonly budgets: Sums;
  readonly awards: Sums;
  private readonly notices: Int32Array;
  /** The notices of a project that their group had already. */
  private readonly repeats: Int32Array;
  private readonly lastProject: Int32Array;
  private readonly groups = new Int32Array(sliceSize);

  constructor(
    size: number,
    private readonly assign: Assign,
  ) {
    this.budgets = new Sums(size);
    this.awards = new Sums(size);
    this.notices = new Int32Array(size);
    this.repeats = new Int32Array(size);
    this.lastProject = new Int32Array(size);
  }

  add(slice: Slice): void {
    const { groups, notices, repeats, lastProject } = this;
    const { projects } = slice;
    this.assign(slice, groups);
    for (let at = 0, size = slice.ids.length; at < size; at++) {
      const group = groups[at] ?? -1;
      if (group < 0) continue;
      const project = projects[at] ?? 0;
      notices[group] = (notices[group] ?? 0) + 1;
      if (lastProject[group] === project) repeats[group] = (repeats[group] ?? 0) + 1;
      lastProject[group] = project;
    }
    this.budgets.add(slice.budgets, groups);
    this.awards.add(slice.awards, groups);
  }

  of(group: number): MarketTally {
    return {
      notices: this.notices[group] ?? 0,
      projects: (this.notices[group] ?? 0) - (this.repeats[group] ?? 0),
      budgetFen: this.budgets.of(group),
      awardFen: this.awards.of(group),
    };
  }
}

/** Adds notices of a market to each of the tallies. The `ids` of one project lie side by side. */
export function tally(market: Market, ids: Int32Array, ...all: Tallies[]) {
  const slice = new Slice(ids);
  for (let at = 0; at < ids.length; at += sliceSize) {
    slice.read(market, ids.subarray(at, at + sliceSize));
    for (const tallies of all) tallies.add(slice);
  }
}

/** Groups by a column whose codes lie under `size`. */
export const byCode = (column: Int32Array, size: number) =>
  new Tallies(size, ({ ids }, groups) => gather(column, ids, groups));
