import { paths } from '@tw/contract';
import { marketScope } from '@tw/contract-insight';
import { id, instant } from '@tw/vocabulary';
import { z } from 'zod';

export const reportKind = z.enum(['enterprise', 'industry']);
export type ReportKind = z.output<typeof reportKind>;

export const reportKindLabels: Record<ReportKind, string> = {
  enterprise: '企业报告',
  industry: '行业报告',
};

/** The browser route where reports of a kind are ordered and fetched. */
export const reportPath = (kind: ReportKind) => paths[`${kind}Reports`];

export const reportStatusLabels = {
  unpaid: '待支付',
  waiting: '生成中',
  done: '已完成',
  failed: '生成失败',
  expired: '已过期',
} as const;

export type ReportStatus = keyof typeof reportStatusLabels;

export const reportKeptDays = 365;
export const longestReportTitle = 60;

export const reportSubject = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('enterprise'), organisationId: id }),
  z.object({ kind: z.literal('industry'), query: marketScope.shape.query }),
]);
export type ReportSubject = z.output<typeof reportSubject>;

export const report = z.object({
  id,
  kind: reportKind,
  title: z.string(),
  status: z.enum(Object.keys(reportStatusLabels) as ReportStatus[]),
  email: z.string().nullable(),
  pages: z.number().int().nullable(),
  createdAt: instant,
  expiresAt: instant,
});
export type Report = z.output<typeof report>;
