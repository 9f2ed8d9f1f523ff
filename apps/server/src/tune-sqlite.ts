import type { Platform } from '@tw/server-platform';
import { sql } from 'kysely';

// The system has the pages in its own cache too.
const smallCache = 'cache_size = -2000';

const pragmas = {
  // A checkpoint stops its thread until the disk has all, so it is left to jobs and imports.
  requests: [smallCache, 'wal_autocheckpoint = 150000'],
  jobs: [smallCache],
  largeImport: [
    // Each notice changes about eight pages, strewn over the indexes. With 500 MB of log between
    // checkpoints, a page that many notices have changed is written to its place once.
    'wal_autocheckpoint = 120000',
    'journal_size_limit = -1',
    // Each statement of many rows would otherwise write a journal of its own to a file.
    'temp_store = memory',
  ],
};

/** Suits this thread's connection to its work. Nothing here changes what outlasts a crash. */
export async function tuneSqlite({ engine, db }: Platform, work: keyof typeof pragmas) {
  if (engine !== 'sqlite') return;
  for (const pragma of pragmas[work]) await sql.raw(`pragma ${pragma}`).execute(db);
}
