import { minuteMs } from '@tw/contract';
import { contactErased, noticeStored, type Notices, type NoticesStored } from '@tw/server-notices';
import {
  every,
  inChunks,
  messageOf,
  on,
  OperatorError,
  persistent,
  type Check,
  type Platform,
} from '@tw/server-platform';
import type { NoticeIndex, Write } from '../notice-index/notice-index';
import { createWaitingRepository, indexJob, touchedBy } from './waiting.repository';

// Each write leaves a segment that is merged again and again, so small ones cost far more for each notice.
const batchSize = 2000;

// Each look reads the waiting jobs anew, and most looks find less than a batch.
const lookEveryMs = 500;

interface Dependencies {
  platform: Platform;
  notices: Notices;
  index: NoticeIndex;
}

export function createIndexer({ platform, notices, index }: Dependencies) {
  const waiting = createWaitingRepository(platform);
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
    }
    await waiting.finish(jobs);
  }

  /** A job also does those that wait behind it. */
  async function runJob(stored: NoticesStored) {
    const own = touchedBy(stored);
    const { ids, jobs } = await waiting.oldest(batchSize - own.length);
    await refresh({ ids: [...own, ...ids], jobs });
  }

  /** A batch is loaded and sent while the one before it is written. Returns the number of notices. */
  async function copyAll(write: Write, onProgress?: (done: number) => void) {
    let done = 0;
    let writing = Promise.resolve();
    for (let afterId: number | undefined = 0; afterId !== undefined;) {
      const version = await index.takeVersion();
      const put = await notices.matchablesAfter(afterId, batchSize);
      const former = writing;
      writing = write({ version, put, remove: [] });
      // Its failure is thrown where it is awaited, and must not count as unhandled until then.
      writing.catch(() => undefined);
      await former;
      onProgress?.(done);
      done += put.length;
      afterId = put.at(-1)?.id;
    }
    await writing;
    return done;
  }

  /** Whatever `copy` leaves unwritten is no longer in the store. */
  async function alignedBy(copy: () => Promise<number>) {
    const began = await index.takeVersion();
    const done = await copy();
    await index.prune(began);
    return done;
  }

  /** The two counts, where they differ and no indexing is under way to explain it. */
  async function gap() {
    const stored = await notices.count();
    if (await waiting.any()) return undefined;
    const indexed = await index.size();
    // A count that has moved meanwhile means an import at work, whose own jobs will follow.
    return indexed !== stored && (await notices.count()) === stored
      ? { indexed, stored }
      : undefined;
  }

  /** A lost index or a restored store leaves a gap that no event will close. In place, so that it fills as it goes. */
  async function repair() {
    if (await gap()) await alignedBy(() => copyAll(index.write));
  }

  /** Returns once every notice stored so far is searchable, whichever process indexes it. */
  async function catchUp() {
    await platform.jobs.settle([indexJob]);
    // A job that has failed waits for its retry, which `settle` does not.
    await refresh(await waiting.oldest(Infinity)).catch((error: unknown) => {
      throw new OperatorError(
        `Some notices are stored but not yet searchable: ${messageOf(error)}`,
      );
    });
    await repair();
  }

  const check: Check = {
    name: 'search index',
    async run() {
      const found = await gap();
      return found
        ? {
            status: 'warning',
            detail: `${index.engine} holds ${found.indexed} of ${found.stored} notices: run \`reindex\`.`,
          }
        : { status: 'ok', detail: `${index.engine} holds ${await index.size()} notices.` };
    },
  };

  return {
    jobs: [
      persistent(on(noticeStored, indexJob, runJob)),
      on(contactErased, 'search.wipe', async () => {
        await catchUp();
        await index.wipe?.();
      }),
      every(10 * minuteMs, 'search.repair', repair),
    ],
    check,
    catchUp,

    /** Brings the whole index into line with the store, while searches go on. Returns the number of notices. */
    reindex: (onProgress?: (done: number) => void) =>
      alignedBy(() => index.rebuild((write) => copyAll(write, onProgress))),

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
