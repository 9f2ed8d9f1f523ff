import { minuteMs } from '@tw/contract';
import { noticeStored, type Notices, type NoticesStored } from '@tw/server-notices';
import { every, inChunks, messageOf, on, OperatorError, type Platform } from '@tw/server-platform';
import type { NoticeIndex } from '../notice-index/notice-index';

const indexStored = 'search.index';

// Small enough that loading a batch does not hold up requests, large enough for FTS5 to merge seldom.
const batchSize = 250;

export function createIndexer({
  platform,
  notices,
  index,
}: {
  platform: Platform;
  notices: Notices;
  index: NoticeIndex;
}) {
  /** Copies these notices as they are now, whatever happened to them, so order and repeats do not matter. */
  async function refresh({ added, changed, removed }: NoticesStored) {
    for (const ids of inChunks([...new Set([...added, ...changed, ...removed])], batchSize)) {
      const version = await index.takeVersion();
      const put = await notices.matchables(ids);
      const stored = new Set(put.map(({ id }) => id));
      await index.write({ version, put, remove: ids.filter((id) => !stored.has(id)) });
    }
  }

  /** Brings the whole index into line with the store, while searches go on. Returns the number of notices. */
  async function reindex(onProgress?: (done: number) => void) {
    const began = await index.takeVersion();
    let done = 0;
    for (let afterId: number | undefined = 0; afterId !== undefined;) {
      const version = await index.takeVersion();
      const put = await notices.matchablesAfter(afterId, batchSize);
      await index.write({ version, put, remove: [] });
      afterId = put.at(-1)?.id;
      done += put.length;
      onProgress?.(done);
    }
    await index.prune(began);
    return done;
  }

  const unfinishedJobs = () =>
    platform.db
      .selectFrom('jobs')
      .select(['payload', 'lastError'])
      .where('name', '=', indexStored)
      .where('failedAt', 'is', null);

  /** A lost index file, a restored store or a job that gave up leaves a gap that no event will close. */
  async function repair() {
    const stored = await notices.count();
    if (await unfinishedJobs().limit(1).executeTakeFirst()) return;
    // A count that has moved meanwhile means an import at work, whose own jobs will follow.
    if ((await index.size()) !== stored && (await notices.count()) === stored) await reindex();
  }

  /** Returns once every notice stored so far is searchable, whichever process indexes it. */
  async function catchUp() {
    await platform.jobs.settle([indexStored]);
    // A job that has failed waits for its retry, which `settle` does not.
    for (const { payload } of await unfinishedJobs().where('lastError', 'is not', null).execute()) {
      await refresh(JSON.parse(payload) as NoticesStored).catch((error: unknown) => {
        throw new OperatorError(
          `Some notices are stored but not yet searchable: ${messageOf(error)}`,
        );
      });
    }
    await repair();
  }

  return {
    jobs: [on(noticeStored, indexStored, refresh), every(10 * minuteMs, 'search.repair', repair)],
    reindex,
    catchUp,
    /** Does the indexing that is waiting now, for a caller that is still storing. */
    indexWaiting: () => platform.jobs.runDue([indexStored]),
  };
}
