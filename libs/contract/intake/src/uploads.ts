import { call, forDataEditors } from '@tw/contract';
import { day, fen, id, instant, noticeKind, provinces, rawOutput } from '@tw/vocabulary';
import { z } from 'zod';
import { dateOrders, importField, importKind, importUnits } from './import-terms';

export const uploadLimits = { megabytes: 100, keptDays: 7, columns: 200 };

/** What the editor says about a file. Whatever is absent is guessed. */
export const uploadChoices = z.object({
  as: importKind.optional(),
  /** A column's field, or null for a column to leave out. */
  columns: z
    .array(z.object({ name: z.string().max(200), field: importField.nullable() }))
    .max(uploadLimits.columns)
    .default([]),
  date: day.optional(),
  province: z.enum(provinces).optional(),
  dateOrder: z.enum(dateOrders).optional(),
  unit: z.enum(importUnits).optional(),
  /** The units of single columns, by name. */
  units: z.record(z.string().max(200), z.enum(importUnits)).optional(),
  /** Sets aside the mapping that is remembered for this header. */
  forget: z.boolean().optional(),
});
export type UploadChoices = z.output<typeof uploadChoices>;

const count = z.number().int();

/** The first of some remarks on rows. Row 0 is the whole file or sheet. */
const remarks = z.object({
  total: count,
  items: z.array(z.object({ row: count, sheet: z.string().optional(), reason: z.string() })),
});

/** What an import would do or did. `added`, `updated`, `unchanged` and the rejected add up to `read`. */
export const uploadReport = z.object({
  read: count,
  added: count,
  updated: count,
  unchanged: count,
  rejected: remarks,
  warnings: remarks,
  skipped: remarks,
  as: importKind,
  /** Those that a column of this kind of file can give. */
  fields: z.array(importField),
  columns: z.array(
    z.object({ name: z.string(), field: importField.nullable(), samples: z.array(z.string()) }),
  ),
  /** The columns are read as in an earlier import with the same header. */
  remembered: z.boolean().default(false),
  /** Columns of amounts whose unit only the editor can tell. */
  unitQuestions: z
    .array(z.object({ name: z.string(), answer: z.enum(importUnits).nullable() }))
    .default([]),
  /** The first notices, as they would be stored. */
  notices: z.array(
    z.object({
      title: z.string(),
      kind: noticeKind,
      publishedAt: instant.nullable(),
      place: z.string(),
      buyer: z.string().nullable(),
      budgetFen: fen.nullable(),
      awardFen: fen.nullable(),
      winners: z.array(z.string()),
    }),
  ),
});
export type UploadReport = z.output<typeof uploadReport>;

export const uploadStatus = z.enum(['checking', 'ready', 'importing', 'done', 'failed', 'undone']);
export type UploadStatus = z.output<typeof uploadStatus>;

const listedUpload = z.object({
  id,
  name: z.string(),
  bytes: count,
  at: instant,
  status: uploadStatus,
});
export type ListedUpload = z.output<typeof listedUpload>;

export const uploadView = listedUpload.extend({
  choices: uploadChoices,
  /** Rises with each change of `choices`. */
  revision: count,
  /** How many rows the running check or import has gone through. */
  rowsDone: count,
  /** While `checking`, that of the choices before. */
  report: uploadReport.nullable(),
  batchId: id.nullable(),
  error: z.string().nullable(),
});
export type UploadView = z.output<typeof uploadView>;

const path = '/workbench/backend/uploads';

export const uploadDataFile = call({
  ...forDataEditors,
  method: 'POST',
  path,
  summary: 'Keeps a file and begins its dry run; nothing is imported yet',
  audit: 'import.upload',
  upload: { maxBytes: uploadLimits.megabytes * 2 ** 20 },
  output: z.object({ id }),
});

export const listUploads = call({
  ...forDataEditors,
  method: 'GET',
  path,
  summary: 'The uploads that are still kept, newest first',
  output: z.array(listedUpload),
});

export const getUpload = call({
  ...forDataEditors,
  method: 'GET',
  path: `${path}/{id}`,
  summary: "An upload's progress and report",
  input: z.object({ id }),
  output: uploadView,
});

export const recheckUpload = call({
  ...forDataEditors,
  method: 'PUT',
  path: `${path}/{id}/choices`,
  summary: 'Runs the dry run again with other choices',
  audit: false,
  input: z.object({ id, choices: uploadChoices }),
});

export const importUpload = call({
  ...forDataEditors,
  method: 'POST',
  path: `${path}/{id}/import`,
  summary: 'Imports a file with the choices of this revision, or goes on after a failure',
  audit: 'import.start',
  input: z.object({ id, revision: count }),
});

export const discardUpload = call({
  ...forDataEditors,
  method: 'DELETE',
  path: `${path}/{id}`,
  summary: 'Removes an upload that has not been imported',
  audit: 'import.discard',
  input: z.object({ id }),
});

export const downloadRejectedRows = call({
  ...forDataEditors,
  method: 'GET',
  path: `${path}/{id}/rejected`,
  summary: 'The rejected rows with their reasons, as a CSV file to mend and upload',
  input: z.object({ id }),
  output: rawOutput,
});
