import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Notices } from '@tw/server-notices';
import type { Db } from '../insight.migrations';
import {
  blockSize,
  columnNames,
  emptyColumns,
  idsOf,
  labelColumns,
  Labels,
  readBlock,
  type Block,
} from './block';
import { createBlocksRepository } from './blocks.repository';

/** An unpacked array is a view of its whole packed block, and would keep all of that in memory. */
const copied = <Arrays extends Record<string, { slice(): unknown }>>(arrays: Arrays) =>
  Object.fromEntries(Object.entries(arrays).map(([name, one]) => [name, one.slice()])) as Arrays;

/** The bit of each amount in `Census.stated`. */
export const bitOf = { budgetFen: 0, awardFen: 1 } as const;

/** Every tender notice as columns by its id, and its parties by block: about 110 bytes a notice. */
export class Census {
  columns = emptyColumns(0);
  /**
   * Which amounts each notice has. About half have each, so a loop that adds a bit is several times
   * as quick as one that branches on NaN.
   */
  stated = new Uint8Array(0);
  readonly labels = new Labels();
  readonly blocks: Pick<Block, 'parties' | 'wins'>[] = [];
  /** One more than the highest id of an organisation. */
  organisations = 1;
  /** Grows with every change. */
  revision = 0;

  put(block: number, { labels, columns, parties, wins }: Block): void {
    const codes = labels.map((label) => this.labels.codeOf(label));
    for (const name of labelColumns) {
      const column = columns[name];
      for (let at = 0; at < blockSize; at++) column[at] = codes[column[at] ?? 0] ?? 0;
    }
    for (const name of columnNames) this.columns[name].set(columns[name], idsOf(block).first);
    for (let at = 0, id = idsOf(block).first; at < blockSize; at++, id++)
      this.stated[id] =
        (Number(!Number.isNaN(columns.budgetFen[at])) << bitOf.budgetFen) |
        (Number(!Number.isNaN(columns.awardFen[at])) << bitOf.awardFen);
    this.blocks[block] = { parties: copied(parties), wins: copied(wins) };
    const { organisationId } = parties;
    for (let at = 0; at < organisationId.length; at++)
      this.organisations = Math.max(this.organisations, (organisationId[at] ?? 0) + 1);
    this.revision++;
  }

  /** Makes room for this many blocks, and some to come. */
  reserve(blocks: number): void {
    if (blocks * blockSize <= this.columns.projectId.length) return;
    const size = Math.ceil(blocks * 1.1) * blockSize;
    const larger = emptyColumns(size);
    for (const name of columnNames) larger[name].set(this.columns[name]);
    this.columns = larger;
    const stated = new Uint8Array(size);
    stated.set(this.stated);
    this.stated = stated;
  }
}

export function createCensusReader(db: Db, notices: Notices) {
  const blocks = createBlocksRepository(db);
  const census = new Census();
  const held: string[] = [];
  let reading: Promise<unknown> = Promise.resolve();

  async function catchUp(packedOnly: boolean) {
    const stamps = await blocks.stamps(await notices.newestId());
    census.reserve(stamps.length);
    for (const { block, stamp, derived } of stamps) {
      if (held[block] === stamp || (packedOnly && !derived)) continue;
      census.put(
        block,
        (await blocks.load(block, stamp)) ?? (await readBlock(notices.lookups, block)),
      );
      held[block] = stamp;
      // SQLite answers without ever leaving the event loop's turn.
      await yieldToOthers();
    }
  }

  function inTurn(packedOnly: boolean) {
    const work = () => catchUp(packedOnly);
    return (reading = reading.then(work, work));
  }

  return {
    /** Gives the census, once it has read again whichever blocks any process has changed. */
    read: () => inTurn(false).then(() => census),
    /** Reads the blocks that are quick to read, so that the first visitor need not wait for them. */
    preload: () => inTurn(true),
  };
}

export type CensusReader = ReturnType<typeof createCensusReader>['read'];
