import { memberOrigin } from '@tw/contract';
import { listImportBatches, undoImportBatch } from '@tw/contract-intake';
import { Refusal, route } from '@tw/server-platform';
import type { Batches } from './batches';

/** What members publish is withdrawn where it was approved, which also tells its author. */
export const batchRoutes = (batches: Batches) => [
  route(listImportBatches, ({ input }) => batches.list({ ...input, notOrigin: memberOrigin })),

  route(
    undoImportBatch,
    async ({ input: { id } }) => {
      const batch = await batches.find(id);
      if (!batch || batch.origin === memberOrigin) throw new Refusal('notFound', '该批次不存在');
      await batches.beginUndo(id);
    },
    async ({ input }) => ({ about: (await batches.find(input.id))?.label }),
  ),
];
