import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database } from './database';

/** Writing the file anew holds up every writer, for a few seconds at this size. */
const largestRewritten = 512 * 2 ** 20;
const mostTries = 1000;

/**
 * Takes what has been deleted out of SQLite's files. Deleting overwrites a row, but not the log, nor
 * a copy that was left behind when the row was moved. PostgreSQL's files are beyond our reach.
 */
export async function wipeDeleted({ engine, db }: Database) {
  if (engine !== 'sqlite') return;
  const size = await sql<{ bytes: number }>`
    select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(db);
  if ((size.rows[0]?.bytes ?? 0) <= largestRewritten) await sql`vacuum`.execute(db);

  for (let tries = 0; tries < mostTries; tries++, await sleep(20)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0]?.busy) return;
  }
  throw new Error("The store's log is in use, and was not emptied.");
}
