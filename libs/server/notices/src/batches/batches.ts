import { distinct } from '@tw/contract';
import type { Writer } from '../writing/writer';
import type { NewBatch } from './batches.repository';

export function createBatches({ platform, repositories, lock, refresh }: Writer) {
  const { batches, records, firms, organisations } = repositories;
  const { clock } = platform;

  async function undoSlice(batchId: number, size: number) {
    const noticeIds = await records.removeOfBatch(batchId, size);
    const organisationIds = await firms.removeOfBatch(batchId, size);
    await organisations.prune(organisationIds);
    const event = await refresh(distinct(noticeIds), { cause: 'undo', batchId });
    return { ...event, records: noticeIds.length + organisationIds.length };
  }

  /** From now on the batch takes no more records. */
  const markUndone = (id: number) => lock.hold(() => batches.stamp(id, 'undoneAt', clock.now()));

  return {
    /** A stopped batch of the same inputs goes on, so that one undo takes back both runs. */
    async open(batch: NewBatch) {
      const stopped = batch.inputsKey ? await batches.unfinished(batch.inputsKey) : undefined;
      return stopped?.id ?? batches.add({ ...batch, startedAt: clock.now() });
    },
    finish: (id: number) => batches.stamp(id, 'finishedAt', clock.now()),
    find: batches.find,
    list: batches.list,
    markUndone,

    /** Takes a batch's records out, and recomputes what they touched. A stopped undo can be run again. */
    async undo(id: number) {
      if (!(await batches.find(id))) return null;
      await markUndone(id);
      const changed = new Set<number>();
      const total = { records: 0, removed: 0 };
      for (;;) {
        const size = lock.sliceSize();
        const slice = await lock.holdForSlice(size, () => undoSlice(id, size));
        if (slice.records === 0) return { ...total, changed: changed.size };
        total.records += slice.records;
        total.removed += slice.removed.length;
        for (const noticeId of slice.changed) changed.add(noticeId);
        for (const noticeId of slice.removed) changed.delete(noticeId);
      }
    },
  };
}

export type Batches = ReturnType<typeof createBatches>;
