import {
  downloadReport,
  downloadSampleReport,
  getReportOffer,
  listReports,
  orderReport,
  previewReport,
  removeReport,
  reportKeptDays,
  reportKind,
  reportKindLabels,
  resumeReport,
} from '@tw/contract-reports';
import { RawReply, Refusal, route } from '@tw/server-platform';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import { chapterTitles } from './contents/subjects';
import type { Parts } from './dependencies';
import type { ReportOrders } from './orders/report-orders';
import type { Samples } from './samples';

const pdfType = 'application/pdf';

export function reportRoutes(parts: Parts, orders: ReportOrders, samples: Samples) {
  const { platform, messaging, allowance, reports, subjects } = parts;
  const { clock, files } = platform;

  return [
    route(getReportOffer, async ({ viewer }) => ({
      kinds: reportKind.options.map((kind) => ({ kind, chapters: chapterTitles[kind] })),
      priceFen: allowance.priceFen,
      ...(await allowance.of(viewer)),
      mailOffered: messaging.mailConfigured,
    })),

    route(previewReport, ({ viewer, input }) => subjects.preview(input.subject, viewer)),

    route(orderReport, ({ viewer, input: { requestKey, subject, title, email } }) =>
      orders.place(viewer, email, async () => {
        const preview = await subjects.preview(subject, viewer);
        if (preview.notices === 0)
          throw new Refusal('conflict', '没有可分析的公告，请换一家企业或放宽条件');
        const { id } = await reports.insertOnce({
          userId: viewer.userId,
          accountId: viewer.accountId,
          requestKey,
          kind: subject.kind,
          subject: JSON.stringify(subject),
          title: title ?? preview.title,
          status: 'unpaid',
          email,
          file: await files.reserve('pdf'),
          createdAt: clock.now(),
          expiresAt: clock.now() + reportKeptDays * dayMs,
        });
        return id;
      }),
    ),

    route(resumeReport, ({ viewer, input }) => orders.resume(viewer, input.id)),
    route(listReports, ({ viewer, input }) => reports.list(viewer.userId, input)),

    route(downloadReport, async ({ viewer, input }) => {
      const report = await orders.own(viewer, input.id);
      const { title, kind, createdAt } = report;
      const name = `${title}-${reportKindLabels[kind]}-${shanghaiDay(createdAt)}.pdf`;
      return orders.download(report, pdfType, name);
    }),

    route(removeReport, ({ viewer, input }) => orders.remove(viewer, input.id)),

    route(downloadSampleReport, async ({ brand, input: { kind } }) => {
      const pdf = await samples.pdfOf({ brand: brand.id, kind });
      return RawReply.download(pdf, pdfType, `${reportKindLabels[kind]}样例.pdf`);
    }),
  ];
}
