import {
  bidLot,
  deadlines,
  doubt,
  evidence,
  id,
  instant,
  noticeBody,
  noticeFacts,
  span,
  termChange,
  type UpgradeHint,
} from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { noticeSummary } from './summary';

export const timelineEntry = noticeSummary
  .pick({
    id: true,
    collection: true,
    kind: true,
    title: true,
    publishedAt: true,
    round: true,
    projectType: true,
    stage: true,
    amountFen: true,
    amountKind: true,
    winners: true,
  })
  .extend({
    changes: z.array(termChange),
    /** A later award for the same lot stands in its place. */
    replaced: z.boolean(),
  });
export type TimelineEntry = z.output<typeof timelineEntry>;

/** All that a full notice holds beyond its summary. */
export const noticeContent = z.object({
  /** As this notice states them. */
  facts: noticeFacts,
  /** The terms that hold today, after the project's amendments. At least one. */
  lots: z.array(bidLot),
  /** Of each kind, the earliest that is still ahead among the lots, else the last. */
  deadlines,
  /** Every fact that is doubtful today. */
  doubts: z.array(doubt),
  /** What this notice changed, if it is an amendment or a page that came again with other terms. */
  changes: z.array(termChange),
  /** How today's terms differ from those that this call states. */
  changedSince: z.array(termChange),
  body: noticeBody,
  evidence: z.array(evidence),
  bodyHits: z.array(span),
  /** The fields that staff have corrected. */
  corrected: z.array(z.string()),
  contactsMasked: z.boolean(),
  sources: z.array(
    z.object({ site: z.string(), url: z.string(), publishedAt: instant.nullable() }),
  ),
  /** The notices of the project that the member may see, oldest first, this one included. */
  timeline: z.array(timelineEntry),
  /** How many more the project has. */
  timelineOmitted: z.number().int(),
});
export type NoticeContent = z.output<typeof noticeContent>;

export const noticeDetail = noticeSummary.extend({
  /** Null once the day's full notices are used up. */
  content: noticeContent.nullable(),
  /** What would unlock the content, or else its contacts. */
  upgrade: z.custom<UpgradeHint>().nullable(),
  /** Null where the level has no daily limit on this notice. */
  quota: z.object({ limit: z.number().int(), used: z.number().int() }).nullable(),
});
export type NoticeDetail = z.output<typeof noticeDetail>;

export const getNotice = call({
  method: 'GET',
  path: '/workbench/api/notices/{id}',
  summary: 'A notice, approval or proposed project in full; marks it as read',
  access: 'member',
  input: z.object({ id, mark: z.array(z.string().trim().max(100)).max(20).default([]) }),
  output: noticeDetail,
});
