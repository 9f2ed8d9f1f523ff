import { randomUUID } from 'node:crypto';
import type { UpToNotices } from '@tw/server-notices';
import { atStart, defineJob, every, OperatorError, type Check } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { NoticeIndex, Write } from '../notice-index/notice-index';
import { createSeals } from './seal';
import { batchSize, createWaiting } from './waiting';

const repairJob = defineJob('search.repair');

type OnProgress = (done: number) => void;

export interface IndexingDependencies extends UpToNotices {
  index: NoticeIndex;
}

/** Knows whether the index holds what the store does, and builds it again where it does not. */
export function createRebuilder({ platform, notices, index }: IndexingDependencies) {
  const { jobs } = platform;
  const seals = createSeals(platform, index);
  const waiting = createWaiting(platform);
  /** Of a command that waits for the job, and may come to run it. */
  let onRepairProgress: OnProgress | undefined;

  /** A batch is loaded and sent while the one before it is written. Returns the number of notices. */
  async function copyAll(write: Write, onProgress?: OnProgress) {
    let done = 0;
    let writing = Promise.resolve();
    for (let afterId: number | undefined = 0; afterId !== undefined;) {
      jobs.stopping.throwIfAborted();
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

  /** A whole index keeps its seal, and so answers meanwhile. Returns the number of notices. */
  async function build(onProgress?: OnProgress) {
    const before = await seals.compare();
    const id = before.isWhole ? before.id : randomUUID();
    const sealId = seals.inThisLife(id);
    const { version, done } = await index.rebuild(async (write) => {
      const version = await index.takeVersion();
      await write({ version, put: [], remove: [], sealId });
      return { version, done: await copyAll(write, onProgress) };
    });
    // Whatever was left unwritten is no longer in the store.
    await index.prune(version);

    const held = await index.seal();
    if (held?.id !== sealId || held.version < version)
      throw new OperatorError('The search index was replaced while it was being built.');
    await seals.expect({ id, version: held.version });
    return done;
  }

  const askForRepair = () => jobs.enqueue(repairJob, null, { key: repairJob.name });

  /** Whoever finds that it is not sets off the repair. */
  async function isWhole() {
    if ((await seals.compare()).isWhole) return true;
    await askForRepair();
    return false;
  }

  /** For what a seal cannot show, such as records that were put back by hand. */
  async function compareCounts() {
    const stored = await notices.count();
    if (await waiting.any()) return;
    const indexed = await index.size();
    // A count that has moved meanwhile means an import at work, whose own jobs will follow.
    if (indexed === stored || (await notices.count()) !== stored || (await waiting.any())) return;
    await seals.expect({ id: randomUUID(), version: 1 });
  }

  async function isWholeByCounts() {
    if ((await seals.compare()).isWhole) await compareCounts();
    return isWhole();
  }

  async function repair() {
    if (await isWholeByCounts()) return;
    platform.log.warn('the search index is incomplete, and searches wait until it is rebuilt');
    await build(onRepairProgress);
  }

  /** Through the job, so that no two processes build at once. */
  async function repaired(onProgress?: OnProgress) {
    onRepairProgress = onProgress;
    while (!(await isWhole())) {
      const [failure] = await jobs.settle([repairJob.name]);
      if (failure) throw failure.error;
    }
  }

  const check: Check = {
    name: 'search index',
    async run() {
      const whole = await isWholeByCounts();
      const held = `${index.engine} holds ${await index.size()}`;
      return whole
        ? { status: 'ok', detail: `${held} notices.` }
        : {
            status: 'fault',
            detail: `${held} of ${await notices.count()} notices and is out of step with the store. Searches are refused until \`serve\`, \`worker\` or \`reindex\` has rebuilt it.`,
          };
    },
  };

  return {
    job: atStart(every(10 * minuteMs, repairJob.name, repair)),
    check,
    isWhole,
    build,
    repaired,
    compareCounts,

    async written(version: number) {
      if (!(await seals.advance(version))) await askForRepair();
    },

    /** Brings the whole index into line with the store. Returns the number of notices. */
    async reindex(onProgress?: OnProgress) {
      if (await isWhole()) return build(onProgress);
      await repaired(onProgress);
      return index.size();
    },
  };
}

export type Rebuilder = ReturnType<typeof createRebuilder>;
