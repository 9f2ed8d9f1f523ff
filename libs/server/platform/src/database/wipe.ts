import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { hourMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Clock } from '../clock';
import { every } from '../jobs/definitions';
import type { Settings } from '../store/settings';
import type { Database } from './database';

const mostTries = 1000;
const wantedKey = 'rewrite-wanted';
const quietHours = [2, 3, 4];

interface Dependencies {
  database: Database;
  settings: Settings;
  clock: Clock;
  /** Writing the file anew holds up every writer, for a few seconds at this size. */
  largestByDay?: number;
}

/**
 * Takes what has been deleted out of SQLite's files. Deleting overwrites a row, but not the log, nor
 * a copy that was left behind when the row was moved. PostgreSQL's files are beyond our reach.
 */
export function createWiper({
  database: { engine, db },
  settings,
  clock,
  largestByDay = 512 * 2 ** 20,
}: Dependencies) {
  const wanted = () => settings.get(wantedKey, z.string());

  async function emptyLog() {
    for (let tries = 0; tries < mostTries; tries++, await sleep(20)) {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
      if (!rows[0]?.busy) return;
    }
    throw new Error("The store's log is in use, and was not emptied.");
  }

  async function rewriteAtNight() {
    const now = clock.now();
    const hour = Math.floor((now - startOfShanghaiDay(shanghaiDay(now))) / hourMs);
    const request = await wanted();
    if (engine !== 'sqlite' || !request || !quietHours.includes(hour)) return;
    await sql`vacuum`.execute(db);
    // A request that has come meanwhile may be for something deleted since.
    if ((await wanted()) === request) await settings.remove(wantedKey);
    await emptyLog();
  }

  return {
    job: every(hourMs, 'platform.rewrite-store', rewriteAtNight),

    async wipeDeleted() {
      if (engine !== 'sqlite') return;
      const size = await sql<{ bytes: number }>`
        select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(
        db,
      );
      if ((size.rows[0]?.bytes ?? 0) <= largestByDay) await sql`vacuum`.execute(db);
      else await settings.set(wantedKey, randomUUID());
      await emptyLog();
    },
  };
}
