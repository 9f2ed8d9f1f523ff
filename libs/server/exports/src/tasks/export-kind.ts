import { exportFields, paths } from '@tw/contract';
import { exportKeptDays, maxExportRows } from '@tw/contract-exports';
import type { FileKind } from '@tw/server-file-orders';
import type { Notices } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import { id } from '@tw/vocabulary';
import { z } from 'zod';
import { writeSheet } from '../sheets/write-sheet';
import type { Allowance } from './allowance';
import type { Task, TasksRepository } from './tasks.repository';

const progressMs = 1000;

const choice = z.object({ exportId: id, rows: z.number().int().min(1).max(maxExportRows) });

export const exportKind = (
  { platform: { clock, files }, notices }: { platform: Platform; notices: Notices },
  tasks: TasksRepository,
  allowance: Allowance,
): FileKind<Task, z.output<typeof choice>> => ({
  noun: 'export',
  table: 'exportTasks',
  keptDays: exportKeptDays,
  refusals: {
    missing: '没有这条导出记录',
    tooFrequent: '导出过于频繁',
    notMade: '文件尚未生成',
    expired: '文件已过期，请重新导出',
    underWay: '文件正在生成，请稍后再删除',
  },
  resets: { failed: { written: 0 }, expired: { noticeIds: '[]' } },
  find: tasks.find,
  pathOf: () => paths.exports,
  failure: ({ title }) => ({
    title: `导出失败：${title}`,
    body: '所用额度已退回，可在导出记录中重试。',
  }),

  async write({ id, title, file, format, fields }, viewer) {
    await tasks.noteProgress(id, 0);
    const ids = await tasks.noticeIdsOf(id);
    let reportedAt = clock.now();
    const written = await writeSheet({
      path: files.path(file),
      format,
      fields: exportFields.parse(JSON.parse(fields)),
      ids,
      load: await notices.sheetRows(ids, viewer),
      async onProgress(rows) {
        if (clock.now() - reportedAt < progressMs) return;
        reportedAt = clock.now();
        await tasks.noteProgress(id, rows);
      },
    });
    const body = `共 ${written} 条，请在 ${exportKeptDays} 天内下载。`;
    return {
      columns: { written, noticeIds: '[]' },
      news: { title: `导出完成：${title}`, body },
      mail: { title: '您的数据导出已完成', body: `您的数据导出已完成，${body}` },
    };
  },

  async take(viewer, { id, rows }) {
    const taken = await allowance.take(viewer, rows);
    return typeof taken === 'string' ? { charge: taken } : { toBuy: { exportId: id, rows: taken } };
  },
  settle: ({ rows, written }, charge) => allowance.giveBack(charge, rows - written),
  addBought: allowance.changeBought,
  goods: {
    kind: 'exportRows',
    choice,
    quote: async (_buyer, item) => ({
      title: '数据导出',
      description: `超出每日额度的 ${item.rows} 条`,
      amountFen: item.rows * allowance.rowPriceFen,
      item,
    }),
  },
  purchaseOf: ({ exportId, rows }) => ({ id: exportId, units: rows }),
});
