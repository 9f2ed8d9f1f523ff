import { searchFacets } from '@tw/contract';
import type { IndexFile } from './index-file';

const labelColumns = ['collection', ...searchFacets] as const;
export type LabelColumn = (typeof labelColumns)[number];

/** One label for each slot, as a code. Code 0 is "unknown". */
export interface Coded {
  codes: Int32Array;
  labels: (string | null)[];
  codeOf: Map<string | null, number>;
}

type Measure = number | null;
type Row = [
  slot: number,
  id: number,
  live: number,
  projectId: number | null,
  published: Measure,
  amount: Measure,
  status: Measure,
  ...labels: (string | null)[],
];

function grown<Items extends Int32Array | Float64Array | Uint8Array>(
  items: Items,
  larger: Items,
): Items {
  larger.set(items);
  return larger;
}

const emptyCoded = (): Coded => ({
  codes: new Int32Array(),
  labels: [null],
  codeOf: new Map([[null, 0]]),
});

/** What filters, sorts and facets read, as typed arrays by slot: about 75 bytes a notice. */
export class Columns {
  lastSlot = 0;
  newestId = 0;
  size = 0;
  live = new Uint8Array();
  ids = new Int32Array();
  projectIds = new Int32Array();
  published = new Float64Array();
  amount = new Float64Array();
  status = new Float64Array();
  readonly coded = Object.fromEntries(labelColumns.map((name) => [name, emptyCoded()])) as Record<
    LabelColumn,
    Coded
  >;
  private slotOfId = new Int32Array();
  private readonly entriesAfter;

  constructor(file: IndexFile) {
    const columns = `slot, id, digest is not null, projectId, published, amount, status, ${labelColumns.join()}`;
    this.entriesAfter = file
      .prepare<[number], Row>(`select ${columns} from entries where slot > ? order by slot`)
      .raw();
  }

  /** Reads what any process has written since the last call. */
  catchUp(): void {
    const coded = labelColumns.map((name) => this.coded[name]);
    for (const [
      slot,
      id,
      live,
      projectId,
      published,
      amount,
      status,
      ...labels
    ] of this.entriesAfter.iterate(this.lastSlot)) {
      this.makeRoom(slot, id);
      const former = this.slotOfId[id] ?? 0;
      this.size += live - (this.live[former] ?? 0);
      this.live[former] = 0;
      this.slotOfId[id] = slot;
      this.live[slot] = live;
      this.ids[slot] = id;
      this.projectIds[slot] = projectId ?? 0;
      this.published[slot] = published ?? NaN;
      this.amount[slot] = amount ?? NaN;
      this.status[slot] = status ?? NaN;
      coded.forEach((column, at) => (column.codes[slot] = encode(column, labels[at] ?? null)));
      this.lastSlot = slot;
      this.newestId = Math.max(this.newestId, id);
    }
  }

  private makeRoom(slot: number, id: number): void {
    if (id >= this.slotOfId.length)
      this.slotOfId = grown(this.slotOfId, new Int32Array(roomFor(id)));
    if (slot < this.live.length) return;
    const room = roomFor(slot);
    this.live = grown(this.live, new Uint8Array(room));
    this.ids = grown(this.ids, new Int32Array(room));
    this.projectIds = grown(this.projectIds, new Int32Array(room));
    this.published = grown(this.published, new Float64Array(room));
    this.amount = grown(this.amount, new Float64Array(room));
    this.status = grown(this.status, new Float64Array(room));
    for (const column of Object.values(this.coded))
      column.codes = grown(column.codes, new Int32Array(room));
  }
}

const roomFor = (position: number) => Math.ceil(position * 1.25) + 64;

function encode({ labels, codeOf }: Coded, label: string | null): number {
  const known = codeOf.get(label);
  if (known !== undefined) return known;
  codeOf.set(label, labels.length);
  return labels.push(label) - 1;
}
