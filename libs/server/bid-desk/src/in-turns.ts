import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { inChunks } from '@tw/server-platform';

/** Reads for many ids, a chunk at a time. SQLite answers without ever leaving the event loop's turn. */
export async function inTurns<Row>(
  ids: readonly number[],
  read: (some: number[]) => Promise<Row[]>,
) {
  const rows: Row[][] = [];
  for (const some of inChunks(ids)) {
    rows.push(await read(some));
    await yieldToOthers();
  }
  return rows.flat();
}
