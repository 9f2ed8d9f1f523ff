import { call, edit, forSupport } from '@tw/contract';
import { id, instant, page, paging, statedReason } from '@tw/vocabulary';
import { z } from 'zod';
import { answers, labelsOfForm } from './form';
import { applicant } from './requests';
import { tenderFields, tenderTypeLabels, type TenderType } from './tender-form';

export const tenderStatusLabels = {
  draft: '草稿',
  submitted: '待审核',
  rejected: '未通过',
  published: '已发布',
  withdrawn: '已撤回',
  removed: '已下架',
} as const;

export type TenderStatus = keyof typeof tenderStatusLabels;
const tenderStatus = z.enum(Object.keys(tenderStatusLabels) as TenderStatus[]);
export const endedTenderStatuses: TenderStatus[] = ['withdrawn', 'removed'];
export const queuedTenderStatus = tenderStatus.exclude(['draft']);
const tenderType = z.enum(Object.keys(tenderTypeLabels) as TenderType[]);

const tenderSummary = z.object({
  id,
  type: tenderType,
  project: z.string(),
  status: tenderStatus,
  /** It is published, and the status is that of a change to it. */
  amending: z.boolean(),
  /** Why staff rejected or removed it. */
  reason: z.string().nullable(),
  /** Its first notice, once that is stored. */
  noticeId: id.nullable(),
  replies: z.number().int(),
  updatedAt: instant,
});
export type TenderSummary = z.output<typeof tenderSummary>;

const tenderDetail = tenderSummary.extend({
  answers,
  /** What staff last approved. */
  published: answers.nullable(),
  /** Grows with each save, so that staff approve only what they have read. */
  revision: z.number().int(),
});
export type TenderDetail = z.output<typeof tenderDetail>;

export const listOwnTenders = call({
  method: 'GET',
  path: '/workbench/api/tenders',
  summary: "The member's tenders and entrustments, newest first",
  access: 'member',
  input: z.object(paging),
  output: page(tenderSummary),
});

export const getOwnTender = call({
  method: 'GET',
  path: '/workbench/api/tenders/{id}',
  summary: "One of the member's tenders or entrustments",
  access: 'member',
  input: z.object({ id }),
  output: tenderDetail,
});

const saved = z.object({ answers, submit: z.boolean().default(false) });

export const createTender = call({
  method: 'POST',
  path: '/workbench/api/tenders',
  summary: 'Saves a new draft, or submits it for review',
  access: 'member',
  input: saved.extend({ type: tenderType }),
  output: z.object({ id }),
});

export const saveTender = edit({
  method: 'PUT',
  path: '/workbench/api/tenders/{id}',
  summary: 'Saves a draft, or submits it for review. Once published, the draft is an amendment',
  access: 'member',
  input: saved.extend({ id }),
  merges: { besides: ['submit'], labels: labelsOfForm(tenderFields('tender', true)) },
  output: z.object({ id }),
});

export const discardTenderDraft = call({
  method: 'DELETE',
  path: '/workbench/api/tenders/{id}/draft',
  summary: 'Drops what is not published: the whole of a new tender, or an amendment',
  access: 'member',
  input: z.object({ id }),
});

export const withdrawTender = call({
  method: 'POST',
  path: '/workbench/api/tenders/{id}/withdrawal',
  summary: 'Ends a published tender with a notice that says so',
  access: 'member',
  input: z.object({ id }),
});

export const listQueuedTenders = call({
  method: 'GET',
  path: '/workbench/backend/tenders',
  summary: "The brand's tenders without private drafts. Those to review come longest waiting first",
  ...forSupport,
  input: z.object({ ...paging, status: queuedTenderStatus.optional() }),
  output: page(tenderSummary.extend({ applicant })),
});

export const getQueuedTender = call({
  method: 'GET',
  path: '/workbench/backend/tenders/{id}',
  summary: 'A tender to review, beside what is published of it',
  ...forSupport,
  input: z.object({ id }),
  output: tenderDetail.extend({ applicant }),
});

const reviewed = z.object({ id, revision: z.number().int() });

export const approveTender = call({
  method: 'POST',
  path: '/workbench/backend/tenders/{id}/approval',
  summary: 'Publishes a submitted tender or amendment as a notice',
  ...forSupport,
  audit: 'member-tender.approve',
  input: reviewed,
});

export const rejectTender = call({
  ...approveTender,
  path: '/workbench/backend/tenders/{id}/rejection',
  summary: 'Sends a submitted tender or amendment back, with a reason',
  audit: 'member-tender.reject',
  input: reviewed.extend({ reason: statedReason }),
});

export const removeTender = call({
  ...approveTender,
  path: '/workbench/backend/tenders/{id}/removal',
  summary: 'Takes every notice of a published tender out of the store, with a reason',
  audit: 'member-tender.remove',
  input: z.object({ id, reason: statedReason }),
});
