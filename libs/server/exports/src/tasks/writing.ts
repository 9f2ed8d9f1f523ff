import { dayMs, exportFields, exportKeptDays } from '@tw/contract';
import type { Membership } from '@tw/server-membership';
import type { Notices } from '@tw/server-notices';
import { defineJob, handle, type Platform } from '@tw/server-platform';
import type { Allowance, Charge } from '../allowance/allowance';
import { writeSheet } from '../sheets/write-sheet';
import type { ExportNews } from './export-news';
import { underWay, type Task, type TasksRepository } from './tasks.repository';

export const writeExport = defineJob<{ id: number }>('exports.write');

const progressMs = 1000;

interface Dependencies {
  platform: Platform;
  membership: Membership;
  notices: Notices;
  allowance: Allowance;
  tasks: TasksRepository;
  news: ExportNews;
}

export function writingJob({
  platform,
  membership,
  notices,
  allowance,
  tasks,
  news,
}: Dependencies) {
  const { clock, files, log } = platform;

  async function write({ id, userId, file, format, fields }: Task) {
    const viewer = await membership.viewerOfUser(userId);
    if (!viewer) throw new Error('The account cannot be used.');
    const ids = await tasks.noticeIdsOf(id);
    let reportedAt = clock.now();
    return writeSheet({
      path: files.path(file),
      format,
      fields: exportFields.parse(JSON.parse(fields)),
      ids,
      load: await notices.sheetRows(ids, viewer),
      async onProgress(written) {
        if (clock.now() - reportedAt < progressMs) return;
        reportedAt = clock.now();
        await tasks.move(id, ['running'], { written });
      },
    });
  }

  /** Rows that were paid for and not written go back: all of them after a failure. */
  const finish = (task: Task, written: number | null) =>
    platform.transaction(async () => {
      const outcome =
        written === null
          ? ({ status: 'failed', written: 0 } as const)
          : ({
              status: 'done',
              written,
              noticeIds: '[]',
              expiresAt: clock.now() + exportKeptDays * dayMs,
            } as const);
      if (!(await tasks.move(task.id, ['running'], { ...outcome, charge: null }))) return;
      if (task.charge)
        await allowance.giveBack(JSON.parse(task.charge) as Charge, task.rows - outcome.written);
      await (written === null ? news.failed(task) : news.done(task, written));
    });

  return handle(writeExport, async ({ id }) => {
    const task = (await tasks.move(id, underWay, { status: 'running' })) && (await tasks.find(id));
    if (!task) return;
    const written = await write(task).catch((error: unknown) => {
      log.error({ err: error, exportId: id }, 'an export failed');
      return null;
    });
    await finish(task, written);
    // The account was closed while the file was being written.
    if (!(await tasks.find(id))) await files.remove(task.file);
  });
}
