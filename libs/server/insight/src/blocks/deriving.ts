import { noticeStored, type Notices, type NoticesStored } from '@tw/server-notices';
import { defineJob, every, inChunks, on, type Platform } from '@tw/server-platform';
import { distinct, minuteMs } from '@tw/vocabulary';
import { createForecasting } from '../forecasts/forecasting';
import type { Tables } from '../insight.migrations';
import { blockOf, readBlock } from './block';
import { createBlocksRepository } from './blocks.repository';

const deriveJob = defineJob('insight.derive');

/** An import stores many times a second, and its blocks need deriving only once they are full. */
const gatherMs = 3000;

/** Keeps the packed blocks and the forecasts in step with the notices. */
export function createDeriving({ platform, notices }: { platform: Platform; notices: Notices }) {
  const { clock, jobs } = platform;
  const db = platform.tables<Tables>();
  const blocks = createBlocksRepository(db);
  const forecasting = createForecasting(db, notices);

  async function noteChanges({ added, changed, removed }: NoticesStored) {
    const touched = distinct([...added, ...changed, ...removed].map(blockOf));
    for (const some of inChunks(touched)) await blocks.touch(some);
    await jobs.enqueue(deriveJob, null, { key: deriveJob.name, runAt: clock.now() + gatherMs });
  }

  /** A stamp is taken before its block is read, so a change in between leaves the block stale. */
  async function deriveStale() {
    for (const { block, stamp, derived } of await blocks.stamps(await notices.newestId())) {
      if (jobs.stopping.aborted) return;
      if (derived) continue;
      const content = await readBlock(notices.lookups, block);
      const forecasts = await forecasting.around(block);
      await platform.transaction(async () => {
        await forecasting.save(forecasts);
        await blocks.save(block, stamp, content);
      });
    }
  }

  const noting = on(noticeStored, 'insight.note-changes', noteChanges);
  const noteNow = () => jobs.settle([noting.name]);
  return {
    /** Lets the census see every change so far, where no worker may be running. */
    noteNow,
    jobs: [noting, every(minuteMs, deriveJob.name, deriveStale)],
    /** Does now what the worker would do. */
    async derive() {
      await noteNow();
      await deriveStale();
    },
  };
}
