import { call } from '@tw/contract';
import { fen, id, page, paging, rawOutput } from '@tw/vocabulary';
import { z } from 'zod';
import { longestReportTitle, report, reportKind, reportSubject } from './report';

const count = z.number().int();

export const getReportOffer = call({
  method: 'GET',
  path: '/workbench/api/order/report/getProductInfo',
  summary: 'The kinds of report with their chapters, the price, and the allowance that is left',
  access: 'member',
  output: z.object({
    kinds: z.array(z.object({ kind: reportKind, chapters: z.array(z.string()) })),
    priceFen: fen,
    perMonth: count,
    leftThisMonth: count,
    /** Paid for and not yet used. They do not lapse. */
    boughtLeft: count,
    mailOffered: z.boolean(),
  }),
});

export const previewReport = call({
  method: 'POST',
  path: '/workbench/api/reports/preview',
  summary: 'What a report would be called, and how many notices it would rest on',
  access: 'member',
  right: 'reports',
  input: z.object({ subject: reportSubject }),
  output: z.object({ title: z.string(), notices: count }),
});

/** `orderNo` is there when the report waits for a payment. */
const placedReport = report.extend({ orderNo: z.string().nullable() });

export const orderReport = call({
  method: 'POST',
  path: '/workbench/api/order/report/commit',
  summary: 'Orders a report. The same `requestKey` again gives the same report',
  access: 'member',
  right: 'reports',
  input: z.object({
    requestKey: z.string().min(8).max(64),
    subject: reportSubject,
    title: z
      .string()
      .trim()
      .min(1)
      .max(longestReportTitle, `报告名称不能超过 ${longestReportTitle} 个字`)
      .optional(),
    email: z.email('请输入正确的邮箱地址').max(200).nullable().default(null),
  }),
  output: placedReport,
});

export const resumeReport = call({
  method: 'POST',
  path: '/workbench/api/reports/{id}/resume',
  summary: 'Starts a report that is unpaid or has failed',
  access: 'member',
  right: 'reports',
  input: z.object({ id }),
  output: placedReport,
});

export const listReports = call({
  method: 'GET',
  path: '/workbench/api/reports',
  summary: 'The member’s own reports, newest first',
  access: 'member',
  input: z.object({ kind: reportKind.optional(), ...paging }),
  output: page(report),
});

export const downloadReport = call({
  method: 'GET',
  path: '/workbench/api/reports/{id}/file',
  summary: 'A finished report as PDF, for the member who ordered it',
  access: 'member',
  input: z.object({ id }),
  output: rawOutput,
});

export const removeReport = call({
  method: 'DELETE',
  path: '/workbench/api/reports/{id}',
  summary: 'Deletes a report and its file',
  access: 'member',
  input: z.object({ id }),
});

export const downloadSampleReport = call({
  method: 'GET',
  path: '/workbench/api/report-samples/{kind}',
  summary: 'A sample report as PDF, on the largest industry or its leading winner, with no names',
  access: 'member',
  input: z.object({ kind: reportKind }),
  output: rawOutput,
});
