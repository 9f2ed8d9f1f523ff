import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database } from './database';

/**
 * What a member leaves behind by looking: a recent search, a read mark. No answer depends on it, so
 * on SQLite none waits for another process's write or for the disk, and a crash may lose the last.
 */
export function createTraces({ engine, unsynced }: Database, log: Logger) {
  const pending = new Map<number, Promise<void>>();

  return {
    /** Writes at once where the store is free, and else as soon as it is. A failure is only logged. */
    async leave(userId: number, write: () => Promise<unknown>) {
      const written: Promise<void> = Promise.resolve(pending.get(userId))
        .then(() => unsynced(write))
        .catch((error: unknown) => log.warn({ err: error, userId }, 'a trace was not written'))
        .then(() => {
          if (pending.get(userId) === written) pending.delete(userId);
        });
      pending.set(userId, written);
      // On PostgreSQL the member's next call may go to another server.
      await (engine === 'sqlite' ? Promise.race([written, nextTurn()]) : written);
    },

    /** Each call of a member waits for this, and so sees all that the calls before it left. */
    written: (userId: number) => pending.get(userId),

    allWritten: () => Promise.all(pending.values()),
  };
}
