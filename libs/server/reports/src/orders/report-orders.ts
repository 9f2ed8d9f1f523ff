import { writeFile } from 'node:fs/promises';
import { reportKeptDays, reportKindLabels, reportPath, reportSubject } from '@tw/contract-reports';
import { createFileOrders, type FileKind } from '@tw/server-file-orders';
import { id } from '@tw/vocabulary';
import { z } from 'zod';
import type { Parts } from '../dependencies';
import { renderReport } from '../pdf/render';
import type { StoredReport } from './reports.repository';

const choice = z.object({ reportId: id });

export function createReportOrders(parts: Parts) {
  const { platform, allowance, reports, subjects } = parts;

  const reportFile: FileKind<StoredReport, z.output<typeof choice>> = {
    noun: 'report',
    table: 'reports',
    keptDays: reportKeptDays,
    refusals: {
      missing: '没有这份报告',
      tooFrequent: '生成报告过于频繁',
      notMade: '报告尚未生成',
      expired: '报告已过期',
      underWay: '报告正在生成，请稍后再删除',
    },
    find: reports.find,
    pathOf: ({ kind }) => reportPath(kind),
    failure: ({ title }) => ({ title: `报告生成失败：${title}`, body: '额度已退回，可以重试。' }),

    async write({ kind, subject, title, file }, viewer) {
      const brand = await platform.brands.get(viewer.brand);
      const contents = await subjects.contentsOf(reportSubject.parse(JSON.parse(subject)), viewer);
      // Under a title of the member's own, the cover must still say whom or what it is about.
      const scope =
        title === contents.title ? contents.scope : `${contents.title}\n${contents.scope}`;
      const imprint = { brand, label: reportKindLabels[kind], madeAt: platform.clock.now() };
      const { bytes, pages } = await renderReport({ ...contents, title, scope }, imprint);
      await writeFile(platform.files.path(file), bytes, { flush: true });
      const body = `共 ${pages} 页，保留 ${reportKeptDays} 天。`;
      return {
        columns: { pages },
        news: { title: `报告已生成：${title}`, body },
        mail: { title: `您的${imprint.label}已生成`, body },
      };
    },

    async take(viewer, report) {
      const charge = await allowance.take(viewer);
      return charge ? { charge } : { toBuy: { reportId: report.id } };
    },
    async settle({ status, accountId }, charge) {
      if (status === 'failed') await allowance.giveBack(accountId, charge);
    },
    addBought: allowance.addBought,
    goods: {
      kind: 'report',
      choice,
      quote: async (buyer, item) => ({
        title: '分析报告',
        description: (await orders.own(buyer, item.reportId)).title,
        amountFen: allowance.priceFen,
        item,
      }),
    },
    purchaseOf: ({ reportId }) => ({ id: reportId, units: 1 }),
  };

  const orders = createFileOrders(parts, reportFile);
  return orders;
}

export type ReportOrders = ReturnType<typeof createReportOrders>;
