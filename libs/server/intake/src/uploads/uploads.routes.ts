import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import {
  discardUpload,
  downloadRejectedRows,
  getUpload,
  importUpload,
  listUploads,
  recheckUpload,
  uploadChoices,
  uploadDataFile,
  uploadReport,
} from '@tw/contract-intake';
import { RawReply, Refusal, route } from '@tw/server-platform';
import { cleanLine } from '../rows/cell-values';
import { checkJob, importJob } from './upload-jobs';
import { discard, isUndone, type Uploading } from './uploading';
import type { Upload } from './uploads.repository';

const listed = 20;

const movedOn = () => new Refusal('conflict', '该文件的状态已经变化，请刷新后再试');

const reportOf = ({ report }: Upload) => (report ? uploadReport.parse(JSON.parse(report)) : null);

export function uploadRoutes(uploading: Uploading) {
  const { platform, notices, uploads } = uploading;
  const { clock, files, jobs, transaction } = platform;

  async function found(id: number) {
    const upload = await uploads.find(id);
    if (!upload) throw new Refusal('notFound', '该文件不存在或已过期');
    return upload;
  }

  async function notImported(id: number) {
    const upload = await found(id);
    if (upload.batchId !== null)
      throw new Refusal('conflict', '该文件已开始导入，如需更改请撤销导入后重新上传');
    return upload;
  }

  const shown = async <Row extends Pick<Upload, 'status' | 'batchId'>>(upload: Row) => ({
    ...upload,
    status: (await isUndone(uploading, upload)) ? ('undone' as const) : upload.status,
  });

  async function assertImportable(upload: Upload, revision: number) {
    const { status, batchId } = await shown(upload);
    const isStopped = status === 'failed' && batchId !== null;
    if (upload.revision !== revision || (status !== 'ready' && !isStopped)) throw movedOn();
    const report = reportOf(upload);
    if (!report || report.read === report.rejected.total)
      throw new Refusal('conflict', '文件中没有可导入的行');
  }

  const stored = async ({ input }: { input: { id: number } }) => ({
    about: (await uploads.find(input.id))?.name,
  });

  return [
    route(uploadDataFile, async ({ bytes, fileName }) => {
      if (bytes.length === 0) throw new Refusal('badInput', '这是一个空文件');
      const file = await files.put(bytes, 'upload');
      return transaction(async () => {
        const added = await uploads.add({
          name: cleanLine(fileName).slice(-200) || '未命名文件',
          bytes: bytes.length,
          at: clock.now(),
          file,
          status: 'checking',
          choices: '{}',
        });
        await jobs.enqueue(checkJob, added.id);
        return added;
      });
    }),

    route(listUploads, async () => Promise.all((await uploads.latest(listed)).map(shown))),

    route(getUpload, async ({ input }) => {
      const upload = await found(input.id);
      return {
        ...(await shown(upload)),
        choices: uploadChoices.parse(JSON.parse(upload.choices)),
        report: reportOf(upload),
      };
    }),

    route(recheckUpload, ({ input: { id, choices } }) =>
      transaction(async () => {
        const upload = await notImported(id);
        const changed = await uploads.change(upload, {
          status: 'checking',
          choices: JSON.stringify(choices),
          revision: upload.revision + 1,
          rowsDone: 0,
          error: null,
        });
        if (!changed) throw movedOn();
        await jobs.enqueue(checkJob, id);
        return null;
      }),
    ),

    route(
      importUpload,
      ({ input: { id, revision } }) =>
        transaction(async () => {
          const upload = await found(id);
          await assertImportable(upload, revision);
          const batchId =
            upload.batchId ??
            (await notices.batches.open({ label: upload.name, origin: 'upload' }));
          const begun = { status: 'importing', batchId, rowsDone: 0, error: null } as const;
          if (!(await uploads.change(upload, begun))) throw movedOn();
          await jobs.enqueue(importJob, id);
          return null;
        }),
      stored,
    ),

    route(
      discardUpload,
      async ({ input }) => {
        if (!(await discard(uploading, await notImported(input.id)))) throw movedOn();
        return null;
      },
      stored,
    ),

    route(downloadRejectedRows, async ({ input }) => {
      const { name, rejectedFile } = await found(input.id);
      if (!rejectedFile) throw new Refusal('notFound', '该文件没有被拒绝的行');
      return RawReply.download(
        createReadStream(files.path(rejectedFile)),
        'text/csv; charset=utf-8',
        `${parse(name).name}-被拒绝的行.csv`,
      );
    }),
  ];
}
