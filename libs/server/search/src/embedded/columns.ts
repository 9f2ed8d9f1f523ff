import type { RangeField } from '@tw/matching';
import { byFact, rangedFacts, type Collection, type RangedFact } from '@tw/vocabulary';
import type { Database } from 'better-sqlite3';
import { clearBit, setBit, type Bitmap } from './bitmap';
import { Profiles } from './profiles';

const arrayTypes = {
  ids: Int32Array,
  projectIds: Int32Array,
  profile: Int32Array,
  demand: Int32Array,
  published: Float64Array,
  amount: Float64Array,
  status: Float64Array,
  deadline: Float64Array,
};
type Column = keyof typeof arrayTypes | RangedFact;
const names = [...Object.keys(arrayTypes), ...rangedFacts] as Column[];

/** An entry's numbers, in their order. */
export const packed = ['slot', ...names] as const;

/** An entry's numbers as doubles, so that a million entries load as a few blobs. What is left out is 0. */
export const packNumbers = (numbers: Partial<Record<Column | 'slot', number>>) =>
  Buffer.from(Float64Array.from(packed, (name) => numbers[name] ?? 0).buffer);

const isRanged = (name: string): name is RangedFact => rangedFacts.some((one) => one === name);

const entriesAtOnce = 10_000;

function grown<Items extends Int32Array | Float64Array>(items: Items, position: number): Items {
  const larger = new (items.constructor as new (length: number) => Items)(
    Math.ceil(position * 1.25) + 64,
  );
  larger.set(items);
  return larger;
}

/** What filters, sorts and facets read, as typed arrays by ordinal: 56 bytes a notice, and 8 for each ranged fact. */
export class Columns {
  lastChange = 0;
  lastOrdinal = 0;
  newestId = 0;
  ids = new Int32Array();
  projectIds = new Int32Array();
  /** A code of `profiles`. */
  profile = new Int32Array();
  /** A position in `demands`. */
  demand = new Int32Array();
  published = new Float64Array();
  amount = new Float64Array();
  status = new Float64Array();
  deadline = new Float64Array();
  private readonly figures = byFact(rangedFacts, () => new Float64Array());
  /** Room for every ordinal, which each search uses in its turn. */
  scratch = new Int32Array();
  readonly profiles = new Profiles();
  readonly demands: (string | null)[] = [null];
  /** The live ordinals, by the code of their collection. */
  private readonly live: Bitmap[] = [];
  ordinalOfId = new Int32Array();
  private readonly highest;
  private readonly entriesAfter;
  private readonly profilesFrom;
  private readonly demandsFrom;

  constructor(file: Database) {
    this.highest = file.prepare<[], { ordinal: number | null; id: number | null }>(
      'select slot as ordinal, (select max(id) from entries) as id from latest',
    );
    this.entriesAfter = file.prepare<[number], { change: number; numbers: Buffer | null }>(`
      select max(change) as change, cast(group_concat(numbers, '') as blob) as numbers
      from (select * from entries where change > ? order by change limit ${entriesAtOnce})`);
    const textsFrom = (table: string) =>
      file
        .prepare<[number], string>(`select text from ${table} where code >= ? order by code`)
        .pluck();
    this.profilesFrom = textsFrom('profiles');
    this.demandsFrom = textsFrom('demands');
  }

  /** Reads what any process has written since the last call. */
  catchUp(): void {
    for (const text of this.profilesFrom.all(this.profiles.count)) this.profiles.add(text);
    for (const text of this.demandsFrom.all(this.demands.length)) this.demands.push(text);
    this.makeRoom();
    for (;;) {
      const read = this.entriesAfter.get(this.lastChange);
      if (!read?.numbers) return;
      this.apply(new Float64Array(new Uint8Array(read.numbers).buffer));
      this.lastChange = read.change;
    }
  }

  /** The values of a number that a query can bound. */
  measure(name: RangeField): Float64Array {
    return isRanged(name) ? this.figures[name] : this[name];
  }

  liveIn(collection: Collection): Bitmap {
    return (
      this.live[this.profiles.coded.collection.codeOf.get(collection) ?? -1] ?? new Int32Array()
    );
  }

  /** For all that is to be read, at once: the memory of outgrown arrays seldom returns to the system. */
  private makeRoom(): void {
    const highest = this.highest.get();
    const [ordinal, id] = [highest?.ordinal ?? 0, highest?.id ?? 0];
    if (id >= this.ordinalOfId.length) this.ordinalOfId = grown(this.ordinalOfId, id);
    this.profiles.coded.collection.labels.forEach((_, code) => {
      const bits = this.live[code] ?? new Int32Array();
      this.live[code] = ordinal >> 5 < bits.length ? bits : grown(bits, ordinal >> 5);
    });
    if (ordinal < this.scratch.length) return;
    for (const name of [...names, 'scratch'] as const) {
      if (isRanged(name)) this.figures[name] = grown(this.figures[name], ordinal);
      else Object.assign(this, { [name]: grown(this[name], ordinal) });
    }
  }

  private apply(numbers: Float64Array): void {
    const [id, profile] = [packed.indexOf('ids'), packed.indexOf('profile')];
    for (let at = 0; at < numbers.length; at += packed.length)
      this.move(numbers[at + id] ?? 0, numbers[at] ?? 0, numbers[at + profile] ?? 0);
    for (const name of names) {
      const [column, offset] = [
        isRanged(name) ? this.figures[name] : this[name],
        packed.indexOf(name),
      ];
      for (let at = 0; at < numbers.length; at += packed.length)
        column[numbers[at] ?? 0] = numbers[at + offset] ?? 0;
    }
  }

  /** Ordinal 0 stands for a removal. */
  private move(id: number, ordinal: number, profile: number): void {
    const former = this.ordinalOfId[id] ?? 0;
    if (former > 0) for (const bits of this.live) clearBit(bits, former);
    const bits = this.live[this.profiles.coded.collection.codes[profile] ?? 0];
    if (bits && ordinal > 0) setBit(bits, ordinal);
    this.ordinalOfId[id] = ordinal;
    this.lastOrdinal = Math.max(this.lastOrdinal, ordinal);
    this.newestId = Math.max(this.newestId, id);
  }
}
