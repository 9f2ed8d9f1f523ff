import { call, forDataEditors } from '@tw/contract';
import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';

export const importBatch = z.object({
  id,
  label: z.string(),
  /** What brought the records in: `upload`, `file`, `folder`, `collector`. */
  origin: z.string(),
  startedAt: instant,
  status: z.enum(['unfinished', 'done', 'undoing', 'undone']),
  added: z.number().int(),
  updated: z.number().int(),
  unchanged: z.number().int(),
});
export type ImportBatch = z.output<typeof importBatch>;

export const listImportBatches = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/batches',
  summary: "Imports and collectors' runs, newest first",
  input: z.object({ ...paging, origin: z.string().max(40).optional() }),
  output: page(importBatch),
});

export const undoImportBatch = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/batches/{id}/undo',
  summary: 'Stops a batch, and has a job take back all that it stored',
  audit: 'import.undo',
  input: z.object({ id }),
});
