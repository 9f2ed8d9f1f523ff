import type { Field, IndexFile } from '../index-file';
import { listsIn, packBlocks, type PairList } from './blocks';
import { Layout } from './layout';
import type { AddList } from './pairs';

/** The words of a run of ordinals. It never changes: a merge puts a new one in the place of several. */
export interface Segment {
  id: number;
  firstOrdinal: number;
  lastOrdinal: number;
  /** Of its texts together, in UTF-16 units. */
  length: number;
}

const lastPair = 0xffff_ffff;
const blockKey = (id: number, pair: number) => (BigInt(id) << 32n) | BigInt(pair);

export function createSegments(file: IndexFile, field: Field) {
  const inOrder = file.prepare<[], Segment>(
    `select id, firstSlot as firstOrdinal, lastSlot as lastOrdinal, length from ${field}Segments order by firstSlot`,
  );
  const endsOf = file
    .prepare<[number], Buffer>(`select ends from ${field}Segments where id = ?`)
    .pluck();
  const insertSegment = file.prepare(`insert into ${field}Segments values (null, ?, ?, ?, ?)`);
  const deleteSegment = file.prepare(`delete from ${field}Segments where id = ?`);
  const insertBlock = file.prepare(`insert into ${field}Blocks values (?, ?)`);
  const deleteBlocks = file.prepare(`delete from ${field}Blocks where key between ? and ?`);
  const blocksBetween = (ending: string) =>
    file
      .prepare<[bigint, bigint], Buffer>(
        `select cells from ${field}Blocks where key between ? and ? order by key ${ending}`,
      )
      .pluck();
  const [everyBlock, firstBlock, lastBlock] = [
    blocksBetween(''),
    blocksBetween('limit 1'),
    blocksBetween('desc limit 1'),
  ];

  return {
    all: () => inOrder.all(),

    layoutOf: ({ id }: Segment) =>
      new Layout(new Int32Array(new Uint8Array(endsOf.get(id) ?? []).buffer)),

    listsOf({ id }: Segment, lowest: number, highest = lowest): PairList[] {
      const first = lastBlock.get(blockKey(id, 0), blockKey(id, lowest));
      const later =
        highest > lowest ? everyBlock.all(blockKey(id, lowest + 1), blockKey(id, highest)) : [];
      return [...(first ? [first] : []), ...later].flatMap((bytes) =>
        listsIn(bytes, lowest, highest),
      );
    },

    /** Holds one block at a time, and no statement open, so that blocks can be written meanwhile. */
    *everyList({ id }: Segment): Generator<PairList, undefined> {
      for (let from = 0; from <= lastPair;) {
        const bytes = firstBlock.get(blockKey(id, from), blockKey(id, lastPair));
        if (!bytes) return;
        const lists = listsIn(bytes);
        yield* lists;
        from = (lists.at(-1)?.pair ?? lastPair) + 1;
      }
    },

    add(firstOrdinal: number, layout: Layout, fill: (add: AddList) => void) {
      const { ends, length } = layout;
      const lastOrdinal = firstOrdinal + ends.length - 1;
      const row = insertSegment.run(firstOrdinal, lastOrdinal, length, Buffer.from(ends.buffer));
      const id = Number(row.lastInsertRowid);
      packBlocks(fill, (pair, bytes) => insertBlock.run(blockKey(id, pair), bytes));
    },

    remove({ id }: Segment) {
      deleteSegment.run(id);
      deleteBlocks.run(blockKey(id, 0), blockKey(id, lastPair));
    },
  };
}

export type Segments = ReturnType<typeof createSegments>;
