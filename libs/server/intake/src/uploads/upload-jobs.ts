import { setImmediate as yieldTurn } from 'node:timers/promises';
import { uploadChoices, uploadLimits, type UploadReport } from '@tw/contract-intake';
import { defineJob, every, handle, isDiskFull } from '@tw/server-platform';
import { dayMs, hourMs, startOfShanghaiDay } from '@tw/vocabulary';
import { fileInput, type ReadOptions } from '../imports/inputs';
import { createPreview } from './preview';
import { createRejectedRows } from './rejected-rows';
import { discard, isUndone, removeFiles, type Uploading } from './uploading';
import type { Upload } from './uploads.repository';

// Two kinds of job, so that a dry run never waits for someone's long import.
export const checkJob = defineJob<number>('intake.check-upload');
export const importJob = defineJob<number>('intake.import-upload');

/** The upload was discarded or given other choices while it was being read. */
class Superseded extends Error {}

function readOptionsOf({ choices }: Upload): ReadOptions {
  const { columns, date, ...rest } = uploadChoices.parse(JSON.parse(choices));
  return {
    ...rest,
    date: date === undefined ? undefined : startOfShanghaiDay(date),
    map: Object.fromEntries(columns.flatMap(({ name, field }) => (field ? [[field, name]] : []))),
    ignore: columns.filter(({ field }) => field === null).map(({ name }) => name),
  };
}

export function uploadJobs(uploading: Uploading) {
  const { platform, notices, importer, uploads } = uploading;
  const { clock, files, jobs, log } = platform;

  /** A dry run until the upload has a batch. */
  async function read(upload: Upload, file: string) {
    const input = { ...fileInput(files.path(file)), name: upload.name };
    const options = readOptionsOf(upload);
    const preview = createPreview(input, options, clock.now());
    const rejected = createRejectedRows();
    const outcome = await importer([input], {
      ...options,
      batchId: upload.batchId,
      dryRun: upload.batchId === null,
      signal: jobs.stopping,
      onRow(row) {
        preview.see(row);
        rejected.see(row);
      },
      async onProgress({ read }) {
        if (!(await uploads.change(upload, { rowsDone: read }))) throw new Superseded();
        await yieldTurn();
      },
    });
    return { report: await preview.report(outcome), csv: rejected.csv() };
  }

  /** To a run that goes on after a stop, the rows stored before it look unchanged. The batch knows better. */
  async function overAllRuns(report: UploadReport, batchId: number | null) {
    const batch = batchId === null ? undefined : await notices.batches.find(batchId);
    if (!batch) return report;
    const { added, updated } = batch;
    const unchanged = report.read - report.rejected.total - added - updated;
    // Samples of cells serve the dry run alone, and may be someone's contact details.
    const columns = report.columns.map((column) => ({ ...column, samples: [] }));
    return { ...report, added, updated, unchanged, columns };
  }

  async function run(upload: Upload, file: string) {
    const { report, csv } = await read(upload, file);
    const rejectedFile = csv && (await files.put(csv, 'csv'));
    const isImported = upload.batchId !== null;
    const saved = await uploads.change(upload, {
      report: JSON.stringify(await overAllRuns(report, upload.batchId)),
      rowsDone: report.read,
      rejectedFile,
      // The file holds what the store masks and erases, so it is kept no longer than it is needed.
      ...(isImported ? { status: 'done', file: null } : { status: 'ready' }),
    });
    if (saved) await removeFiles(platform, upload.rejectedFile, isImported ? file : null);
    else await removeFiles(platform, rejectedFile);
  }

  async function fail(upload: Upload, cause: unknown) {
    if (!(await isUndone(uploading, upload)))
      log.error({ err: cause, uploadId: upload.id }, 'an upload failed');
    const error = isDiskFull(cause) ? '服务器存储空间已满' : '服务器处理出错，详情见服务器日志';
    await uploads.change(upload, { status: 'failed', error });
  }

  const jobFor = (job: typeof checkJob, status: Upload['status']) =>
    handle(job, async (id) => {
      const upload = await uploads.find(id);
      if (upload?.status !== status || !upload.file) return;
      try {
        await run(upload, upload.file);
      } catch (error) {
        if (error instanceof Superseded) return;
        await (jobs.stopping.aborted ? jobs.enqueue(job, id) : fail(upload, error));
      }
    });

  async function removeOld() {
    for (const upload of await uploads.idleSince(clock.now() - uploadLimits.keptDays * dayMs))
      await discard(uploading, upload);
  }

  return [
    jobFor(checkJob, 'checking'),
    jobFor(importJob, 'importing'),
    every(hourMs, 'intake.remove-old-uploads', removeOld),
  ];
}
