import { setTimeout as sleep } from 'node:timers/promises';
import type { Platform } from '@tw/server-platform';

const targetMs = 100;
/** Longer than a waiting writer leaves between its tries. */
const turnForOthersMs = 4;
const fewest = 50;
const most = 500;

/** One writer of notices at a time, in any process. So ids are committed in order, and links never race. */
export function createWriteLock(platform: Platform) {
  let size = 100;
  const hold = <T>(work: () => Promise<T>) => platform.exclusively('notices', work);

  return {
    hold,

    /** How many records to write next, so that other writers wait about 100 ms. */
    sliceSize: () => size,

    /** Holds the lock for a slice of `count` records, and learns from the time that it takes. */
    async holdForSlice<T>(count: number, work: () => Promise<T>) {
      const result = await hold(async () => {
        const start = performance.now();
        const done = await work();
        const fitting = (count * targetMs) / (performance.now() - start);
        if (count >= fewest)
          size = Math.round(Math.min(most, Math.max(fewest, (size + fitting) / 2)));
        return done;
      });
      await sleep(turnForOthersMs);
      return result;
    },
  };
}

export type WriteLock = ReturnType<typeof createWriteLock>;
