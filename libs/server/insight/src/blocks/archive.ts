import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Notices } from '@tw/server-notices';
import type { Db } from '@tw/server-platform';
import {
  blockSize,
  columnNames,
  emptyColumns,
  idsOf,
  labelColumns,
  Labels,
  type Block,
} from './block';
import { createBlocksRepository } from './blocks.repository';

/** Every tender notice as columns by its id, and its parties by block: about 110 bytes a notice. */
export class Archive {
  columns = emptyColumns(0);
  readonly labels = new Labels();
  readonly parties: Block['parties'][] = [];
  /** One more than the highest id of an organisation. */
  organisations = 1;
  /** Grows with every change. */
  revision = 0;

  put(block: number, { labels, columns, parties }: Block): void {
    const { first, last } = idsOf(block);
    if (last >= this.columns.projectId.length) this.grow(Math.ceil(last * 1.25) + blockSize);
    const codes = labels.map((label) => this.labels.codeOf(label));
    for (const name of labelColumns) columns[name] = columns[name].map((code) => codes[code] ?? 0);
    for (const name of columnNames) this.columns[name].set(columns[name], first);
    this.parties[block] = parties;
    for (const id of parties.organisationId)
      this.organisations = Math.max(this.organisations, id + 1);
    this.revision++;
  }

  private grow(size: number): void {
    const larger = emptyColumns(size);
    for (const name of columnNames) larger[name].set(this.columns[name]);
    this.columns = larger;
  }
}

/** The result gives the archive, once it has read again whichever blocks any process has changed. */
export function createArchiveReader(db: Db, notices: Pick<Notices, 'newestId'>) {
  const blocks = createBlocksRepository(db);
  const archive = new Archive();
  const held: string[] = [];
  let reading: Promise<unknown> = Promise.resolve();

  async function catchUp() {
    for (const { block, stamp } of await blocks.stamps(await notices.newestId())) {
      if (held[block] === stamp) continue;
      archive.put(block, await blocks.load(block, stamp));
      held[block] = stamp;
      // SQLite answers without ever leaving the event loop's turn.
      await yieldToOthers();
    }
    return archive;
  }

  return () => {
    const next = reading.then(catchUp, catchUp);
    reading = next;
    return next;
  };
}

export type ArchiveReader = ReturnType<typeof createArchiveReader>;
