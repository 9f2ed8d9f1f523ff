import { contactErased, noticeStored, type NoticesStored } from '@tw/server-notices';
import { inChunks, messageOf, on, OperatorError, persistent } from '@tw/server-platform';
import type { IndexingDependencies, Rebuilder } from './rebuilder';
import { batchSize, createWaiting, indexJob, touchedBy } from './waiting';

// Each look reads the waiting jobs anew, and most looks find less than a batch.
const lookEveryMs = 500;

/** Follows each change of notices into the index. */
export function createIndexer(
  { platform, notices, index }: IndexingDependencies,
  rebuilder: Rebuilder,
) {
  const waiting = createWaiting(platform);
  let lookedAt = -Infinity;

  /** Copies these notices as they are now, whatever happened to them, so order and repeats do not matter. */
  async function refresh({ ids, jobs }: { ids: number[]; jobs: number[] }) {
    const distinct = [...new Set(ids)];
    // Jobs seldom add up to a round batch, and the few that are over are not worth a write of their own.
    for (const some of inChunks(distinct, 1.5 * batchSize)) {
      const version = await index.takeVersion();
      const put = await notices.matchables(some);
      const stored = new Set(put.map(({ id }) => id));
      await index.write({ version, put, remove: some.filter((id) => !stored.has(id)) });
      await rebuilder.written(version);
    }
    await waiting.finish(jobs);
  }

  /** A job also does those that wait behind it. */
  async function runJob(stored: NoticesStored) {
    const own = touchedBy(stored);
    const { ids, jobs } = await waiting.oldest(batchSize - own.length);
    await refresh({ ids: [...own, ...ids], jobs });
  }

  async function catchUp() {
    await rebuilder.repaired();
    await platform.jobs.settle([indexJob]);
    // A job that has failed waits for its retry, which `settle` does not.
    await refresh(await waiting.oldest(Infinity));
    await rebuilder.compareCounts();
    await rebuilder.repaired();
  }

  return {
    jobs: [
      persistent(on(noticeStored, indexJob, runJob)),
      on(contactErased, 'search.wipe', async () => {
        await catchUp();
        await index.wipe?.();
      }),
    ],

    /** Returns once every notice stored so far is searchable, whichever process indexes it. */
    catchUp: () =>
      catchUp().catch((error: unknown) => {
        throw new OperatorError(
          `Some notices are stored but not yet searchable: ${messageOf(error)}`,
        );
      }),

    /** For a caller that is still storing: indexes a batch if a whole one waits and no worker is at it. */
    async indexWaiting() {
      if (performance.now() - lookedAt < lookEveryMs) return;
      lookedAt = performance.now();
      if (await waiting.anyRunning()) return;
      const batch = await waiting.oldest(batchSize);
      if (batch.ids.length >= batchSize) await refresh(batch);
    },
  };
}
