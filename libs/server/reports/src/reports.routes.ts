import { createReadStream } from 'node:fs';
import {
  downloadReport,
  downloadSampleReport,
  getReportOffer,
  listReports,
  orderReport,
  previewReport,
  removeReport,
  reportKind,
  reportKindLabels,
  resumeReport,
  shanghaiDay,
} from '@tw/contract';
import { RawReply, Refusal, route } from '@tw/server-platform';
import { chapterTitles } from './contents/subjects';
import type { Parts } from './dependencies';
import type { Ordering } from './orders/ordering';
import type { Samples } from './samples';

const pdfType = 'application/pdf';

export function reportRoutes(parts: Parts, ordering: Ordering, samples: Samples) {
  const { platform, messaging, allowance, reports, subjects } = parts;
  const { files } = platform;

  return [
    route(getReportOffer, async ({ viewer }) => ({
      kinds: reportKind.options.map((kind) => ({ kind, chapters: chapterTitles[kind] })),
      priceFen: ordering.priceFen,
      ...(await allowance.of(viewer)),
      mailOffered: messaging.mailConfigured,
    })),

    route(previewReport, ({ viewer, input }) => subjects.preview(input.subject, viewer)),

    route(orderReport, ({ viewer, input }) => {
      if (input.email && !messaging.mailConfigured)
        throw new Refusal('conflict', '本站未开通邮件发送，请直接下载');
      return ordering.place(viewer, input);
    }),

    route(resumeReport, ({ viewer, input }) => ordering.resume(viewer, input.id)),
    route(listReports, ({ viewer, input }) => reports.list(viewer.userId, input)),

    route(downloadReport, async ({ viewer, input }) => {
      const { status, file, title, kind, createdAt } = await ordering.own(viewer, input.id);
      if (status !== 'done')
        throw new Refusal('conflict', status === 'expired' ? '报告已过期' : '报告尚未生成');
      const name = `${title}-${reportKindLabels[kind]}-${shanghaiDay(createdAt)}.pdf`;
      return RawReply.download(createReadStream(files.path(file)), pdfType, name);
    }),

    route(removeReport, ({ viewer, input }) =>
      allowance.alone(viewer.accountId, async () => {
        const { id, status, file } = await ordering.own(viewer, input.id);
        if (status === 'waiting') throw new Refusal('conflict', '报告正在生成，请稍后再删除');
        await reports.remove(id);
        await platform.discardFile(file);
        return null;
      }),
    ),

    route(downloadSampleReport, async ({ brand, input: { kind } }) => {
      const pdf = await samples.pdfOf({ brand: brand.id, kind });
      return RawReply.download(pdf, pdfType, `${reportKindLabels[kind]}样例.pdf`);
    }),
  ];
}
