import type { Platform } from '@tw/server-platform';
import { sql } from 'kysely';

/** Only a long import gains by SQLite's 16 MB of pages, which the system has in its own cache too. */
export async function keepCacheSmall({ engine, db }: Platform) {
  if (engine === 'sqlite') await sql`pragma cache_size = -2000`.execute(db);
}
