import { call, forDataEditors } from '@tw/contract';
import { collection, id, instant, labelAt, optionalLine, page, paging } from '@tw/vocabulary';
import { z } from 'zod';

export const reportFact = call({
  method: 'POST',
  path: '/workbench/api/notices/{id}/reports',
  summary: 'Tells staff that a fact of a notice is wrong; the member hears when it is settled',
  access: 'member',
  input: z.object({
    id,
    /** The fact's path, as in evidence: `budgetFen`, `deadlines.bids`. Null for the notice as a whole. */
    field: z.string().max(60).refine(labelAt, '没有这项信息').nullable().default(null),
    lot: optionalLine('标段', 200).nullable().default(null),
    note: optionalLine('说明', 500).default(''),
  }),
});

export const factReportLabels = {
  open: '待处理',
  corrected: '已更正',
  upheld: '无需更正',
} as const;
export type FactReportStatus = keyof typeof factReportLabels;
export const factReportStatus = z.enum(Object.keys(factReportLabels) as FactReportStatus[]);

/** Notices belong to every brand, so a report does not name its member. */
export const factReport = z.object({
  id,
  noticeId: id,
  collection,
  title: z.string(),
  field: z.string().nullable(),
  lot: z.string().nullable(),
  note: z.string(),
  at: instant,
  status: factReportStatus,
  reply: z.string(),
});
export type FactReport = z.output<typeof factReport>;

/** `二标段 投标截止` */
export const reportedFact = ({ field, lot }: Pick<FactReport, 'field' | 'lot'>) =>
  [lot, (field && labelAt(field)) ?? '公告信息'].filter(Boolean).join(' ');

export const listFactReports = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/fact-reports',
  summary: 'The facts that members have reported: the open ones oldest first, else newest first',
  input: z.object({ ...paging, status: factReportStatus.default('open') }),
  output: page(factReport),
});

export const settleFactReport = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/fact-reports/{id}/settlement',
  summary: 'Closes a report, and the others on the same fact, and tells their members',
  audit: 'notice.settle-report',
  input: z.object({
    id,
    status: factReportStatus.exclude(['open']),
    reply: optionalLine('回复', 500).default(''),
  }),
});
