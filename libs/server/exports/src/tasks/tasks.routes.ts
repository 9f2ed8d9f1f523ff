import {
  downloadExport,
  draftAwardExport,
  draftQueryExport,
  draftStarExport,
  getExportStatus,
  getLastExportEmail,
  keptToAwards,
  listExports,
  placeExport,
  previewExport,
  removeExport,
  resumeExport,
} from '@tw/contract-exports';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Parts } from '../parts';
import { cellText } from '../sheets/columns';

const previewRows = 5;
/** Longer than a bank transfer's order stays open. */
const unstartedKeptMs = 30 * dayMs;
const subjects = { notice: '招投标数据', approval: '审批项目', proposed: '拟在建项目' };
const contentTypes = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export function taskRoutes(parts: Parts) {
  const { platform, messaging, identity, notices, allowance, drafts, orders, tasks } = parts;
  const { clock, files } = platform;
  const priced = async (viewer: Viewer, draft: { id: number; total: number }) => ({
    ...draft,
    ...(await allowance.of(viewer)),
    mailOffered: messaging.mailConfigured,
  });

  return [
    route(draftQueryExport, async ({ viewer, input: { sort, ...query } }) =>
      priced(viewer, await drafts.ofQuery(viewer, subjects[query.collection], query, sort)),
    ),

    route(draftAwardExport, async ({ viewer, input: { sort, ...query } }) =>
      priced(viewer, await drafts.ofQuery(viewer, '中标数据', keptToAwards(query), sort)),
    ),

    route(draftStarExport, async ({ viewer }) => priced(viewer, await drafts.ofStars(viewer))),

    route(previewExport, async ({ viewer, input: { id, fields } }) => {
      const { ids } = await drafts.open(viewer, id, previewRows);
      const shown = await (await notices.sheetRows(ids, viewer))(ids);
      return { rows: shown.map((notice) => fields.map((field) => cellText(field, notice))) };
    }),

    route(placeExport, ({ viewer, input: { id, rows, fields, format, email } }) =>
      orders.place(viewer, email, async () => {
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
          file: await files.reserve(format),
          createdAt: clock.now(),
          expiresAt: clock.now() + unstartedKeptMs,
          noticeIds: JSON.stringify(ids),
        });
        return id;
      }),
    ),

    route(resumeExport, ({ viewer, input }) => orders.resume(viewer, input.id)),
    route(getExportStatus, ({ viewer, input }) => orders.own(viewer, input.id)),
    route(listExports, ({ viewer, input }) => tasks.page(viewer.userId, input)),

    route(downloadExport, async ({ viewer, input }) => {
      const task = await orders.own(viewer, input.id);
      const { title, createdAt, format } = task;
      const name = `${title.replace(/[\\/:*?"<>|\s]+/g, '-')}-${shanghaiDay(createdAt)}.${format}`;
      return orders.download(task, contentTypes[format], name);
    }),

    route(removeExport, ({ viewer, input }) => orders.remove(viewer, input.id)),

    route(getLastExportEmail, async ({ viewer: { userId } }) => ({
      email: ((await tasks.lastMailed(userId)) ?? (await identity.profileOf(userId))).email,
    })),
  ];
}
