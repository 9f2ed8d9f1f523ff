import type { ImportBatch } from '@tw/contract-intake';
import { defineJob, handle } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import type { Writer } from '../writing/writer';
import type { NewBatch } from './batches.repository';

const undoBatch = defineJob<number>('notices.undo-batch');

/** A worker takes over an undo that has stood still for so long. */
const stalledMs = 5000;

export function createBatches({ platform, repositories, lock, refresh }: Writer) {
  const { batches, records, formerPages, firms, organisations } = repositories;
  const { clock, jobs } = platform;

  /** From now on the batch takes no more records, and a job sees to it that it loses them all. */
  const beginUndo = (id: number, waitMs = 0) =>
    lock.hold(async () => {
      await batches.stamp(id, 'undoneAt', clock.now());
      const turn = { key: `${undoBatch.name}.${id}`, runAt: clock.now() + waitMs, postpone: true };
      await jobs.enqueue(undoBatch, id, turn);
    });

  /** Null once nothing is left. */
  async function undoSlice(batchId: number, size: number) {
    const ofNotices = await batches.release(batchId, 'noticeRecords', size);
    const ofFirms = await batches.release(batchId, 'firmRecords', size);
    const taken = ofNotices.orphans.length + ofFirms.orphans.length;
    const shared = ofNotices.shared + ofFirms.shared;
    if (taken + shared === 0) return null;

    await formerPages.remember('id', ofNotices.orphans);
    const noticeIds = await records.remove(ofNotices.orphans);
    await organisations.prune(await firms.remove(ofFirms.orphans));
    return { ...(await refresh(distinct(noticeIds), { cause: 'undo', batchId })), taken, shared };
  }

  function nextSlice(id: number) {
    const size = lock.sliceSize();
    return lock.holdForSlice(size, async () => {
      const slice = await undoSlice(id, size);
      if (slice) await beginUndo(id, stalledMs);
      return slice;
    });
  }

  async function statusOf(batch: {
    id: number;
    undoneAt: number | null;
    finishedAt: number | null;
  }): Promise<ImportBatch['status']> {
    if (batch.undoneAt === null) return batch.finishedAt === null ? 'unfinished' : 'done';
    return (await batches.holdsRecords(batch.id)) ? 'undoing' : 'undone';
  }

  return {
    job: handle(undoBatch, async (id) => {
      while (!jobs.stopping.aborted) if (!(await nextSlice(id))) return;
      await beginUndo(id);
    }),

    /** A stopped batch of the same inputs goes on, so that one undo takes back both runs. */
    async open(batch: NewBatch) {
      const stopped = batch.inputsKey ? await batches.unfinished(batch.inputsKey) : undefined;
      return stopped?.id ?? batches.add({ ...batch, startedAt: clock.now() });
    },
    finish: (id: number) => batches.stamp(id, 'finishedAt', clock.now()),
    find: batches.find,
    beginUndo,

    async list(listing: Parameters<typeof batches.list>[0]) {
      const { total, items } = await batches.list(listing);
      const listed = items.map(async (batch) => ({ ...batch, status: await statusOf(batch) }));
      return { total, items: await Promise.all(listed) };
    },

    /** Takes out the records that no other batch holds, here and now, and recomputes what they touched. */
    async undo(id: number) {
      if (!(await batches.find(id))) return null;
      await beginUndo(id, stalledMs);
      const changed = new Set<number>();
      const total = { records: 0, shared: 0, removed: 0 };
      for (let slice = await nextSlice(id); slice; slice = await nextSlice(id)) {
        total.records += slice.taken;
        total.shared += slice.shared;
        total.removed += slice.removed.length;
        for (const noticeId of slice.changed) changed.add(noticeId);
        for (const noticeId of slice.removed) changed.delete(noticeId);
      }
      return { ...total, changed: changed.size };
    },
  };
}

export type Batches = ReturnType<typeof createBatches>;
