import { listImportBatches, memberOrigin, undoImportBatch } from '@tw/contract';
import { defineJob, handle, Refusal, route } from '@tw/server-platform';
import type { Writer } from '../writing/writer';
import type { Batches } from './batches';

const undoBatch = defineJob<number>('notices.undo-batch');

export const undoJob = (batches: Batches) => handle(undoBatch, batches.undo);

export function batchRoutes({ platform, repositories, lock }: Writer, batches: Batches) {
  type Batch = NonNullable<Awaited<ReturnType<Batches['find']>>>;

  async function statusOf({ id, undoneAt, finishedAt }: Batch) {
    if (undoneAt === null) return finishedAt === null ? 'unfinished' : 'done';
    return (await repositories.batches.holdsRecords(id)) ? 'undoing' : 'undone';
  }

  // What members publish is withdrawn where it was approved, which also tells its author.
  return [
    route(listImportBatches, async ({ input }) => {
      const { total, items } = await batches.list({ ...input, notOrigin: memberOrigin });
      const withStatus = async (batch: Batch) =>
        ({ ...batch, status: await statusOf(batch) }) as const;
      return { total, items: await Promise.all(items.map(withStatus)) };
    }),

    route(undoImportBatch, ({ input: { id } }) =>
      lock.hold(async () => {
        const batch = await batches.find(id);
        if (!batch || batch.origin === memberOrigin) throw new Refusal('notFound', '该批次不存在');
        await batches.markUndone(id);
        await platform.jobs.enqueue(undoBatch, id, { key: `${undoBatch.name}.${id}` });
        return null;
      }),
    ),
  ];
}
