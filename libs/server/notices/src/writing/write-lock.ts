import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '@tw/server-platform';
import { sql } from 'kysely';

const alone = { targetMs: 100, fewest: 50 };
/** On SQLite every write of a member waits for the slice in hand. */
const inCompany = { targetMs: 25, fewest: 10 };
const companyLastsMs = 2000;
const most = 500;
/** Longer than a waiting writer leaves between its tries. */
const turnMs = 5;
const mostTurns = 10;

/** One writer of notices at a time, in any process. So ids are committed in order, and links never race. */
export function createWriteLock(platform: Platform) {
  let size = 100;
  let seenVersion: number | undefined;
  let companyUntil = 0;
  const hold = <T>(work: () => Promise<T>) => platform.exclusively('notices', work);

  async function othersHaveWritten() {
    if (platform.engine !== 'sqlite') return false;
    const { rows } = await sql<{ dataVersion: number }>`pragma data_version`.execute(platform.db);
    const before = seenVersion;
    seenVersion = rows[0]?.dataVersion;
    return before !== undefined && before !== seenVersion;
  }

  async function giveWay() {
    for (let turn = 0; turn < mostTurns; turn++) {
      await sleep(turnMs);
      if (!(await othersHaveWritten())) return;
      companyUntil = performance.now() + companyLastsMs;
    }
  }

  return {
    hold,

    /** Whether another process has written to SQLite between the last slices. */
    hasCompany: () => performance.now() < companyUntil,

    /** How many records to write next, so that other writers wait only briefly. */
    sliceSize: () => size,

    /** Holds the lock for a slice of `count` records, learns from the time that it takes, and lets others write. */
    async holdForSlice<T>(count: number, work: () => Promise<T>) {
      const result = await hold(async () => {
        const start = performance.now();
        const { targetMs, fewest } = start < companyUntil ? inCompany : alone;
        const done = await work();
        const fitting = (count * targetMs) / (performance.now() - start);
        if (count >= Math.min(fewest, size))
          size = Math.round(Math.min(most, Math.max(fewest, (size + fitting) / 2)));
        return done;
      });
      await giveWay();
      return result;
    },
  };
}

export type WriteLock = ReturnType<typeof createWriteLock>;
