import { dayMs, hourMs, type ExportStatus, type placeExport } from '@tw/contract';
import type { Billing } from '@tw/server-billing';
import type { Membership } from '@tw/server-membership';
import { Refusal, type Platform, type Viewer } from '@tw/server-platform';
import type { z } from 'zod';
import type { Allowance } from '../allowance/allowance';
import { rowGoodsKind } from '../allowance/row-goods';
import type { Drafts } from './drafts';
import type { TasksRepository } from './tasks.repository';
import { writeExport } from './writing';

const placingLimit = { max: 60, windowMs: hourMs };
/** Longer than a bank transfer's order stays open. */
const unstartedKeptMs = 30 * dayMs;
const startable: ExportStatus[] = ['unpaid', 'failed'];

interface Dependencies {
  platform: Platform;
  billing: Billing;
  membership: Membership;
  allowance: Allowance;
  drafts: Drafts;
  tasks: TasksRepository;
}

export function createPlacing({
  platform,
  billing,
  membership,
  allowance,
  drafts,
  tasks,
}: Dependencies) {
  const { clock } = platform;

  async function own({ userId }: Viewer, id: number) {
    const task = await tasks.find(id);
    if (task?.userId !== userId) throw new Refusal('notFound', '没有这条导出记录');
    return task;
  }

  /** Starts the export where its rows are covered, and returns how many must be bought first. */
  const start = (viewer: Viewer, id: number) =>
    allowance.alone(viewer.accountId, async () => {
      const { status, rows } = await own(viewer, id);
      if (!startable.includes(status)) return 0;
      const taken = await allowance.take(viewer, rows);
      if ('toBuy' in taken) return taken.toBuy;
      await tasks.move(id, startable, {
        status: 'waiting',
        written: 0,
        charge: JSON.stringify(taken.charge),
      });
      await platform.jobs.enqueue(writeExport, { id });
      return 0;
    });

  async function resume(viewer: Viewer, exportId: number) {
    const rows = await start(viewer, exportId);
    const order =
      rows > 0
        ? await billing.order(viewer, { kind: rowGoodsKind, choice: { exportId, rows } })
        : null;
    return { ...(await own(viewer, exportId)), orderNo: order?.orderNo ?? null };
  }

  return {
    own,
    resume,

    async place(
      viewer: Viewer,
      { id, rows, fields, format, email }: z.output<typeof placeExport.input>,
    ) {
      await platform.limits.spend(`exports:${viewer.userId}`, placingLimit, '导出过于频繁');
      const { title, ids } = await drafts.open(viewer, id, rows);
      if (ids.length === 0) throw new Refusal('conflict', '没有符合条件的数据，请放宽条件');
      await tasks.insertOnce({
        id,
        userId: viewer.userId,
        title,
        status: 'unpaid',
        format,
        fields: JSON.stringify(fields),
        email,
        rows: ids.length,
        file: await platform.files.reserve(format),
        createdAt: clock.now(),
        expiresAt: clock.now() + unstartedKeptMs,
        noticeIds: JSON.stringify(ids),
      });
      return resume(viewer, id);
    },

    async awaitsRows(id: number) {
      const task = await tasks.find(id);
      return task !== undefined && startable.includes(task.status);
    },

    /** Where the export is gone or still short of rows, what was bought waits for the next one. */
    async startPaid(id: number) {
      const task = await tasks.find(id);
      const viewer = task && (await membership.viewerOfUser(task.userId));
      if (viewer) await start(viewer, id);
    },
  };
}

export type Placing = ReturnType<typeof createPlacing>;
