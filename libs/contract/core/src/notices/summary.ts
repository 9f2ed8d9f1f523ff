import {
  collection,
  deadlineName,
  doubtField,
  fen,
  fit,
  id,
  instant,
  noticeFacts,
  span,
  termChange,
} from '@tw/vocabulary';
import { z } from 'zod';

/** Where a call for bids stands today. */
export const noticeStatusLabels = {
  open: '招标中',
  suspended: '已暂停',
  closed: '已截止',
  shortlisted: '已公示候选人',
  awarded: '已定标',
  failed: '已废标',
  retendered: '已重新招标',
} as const;

export type NoticeStatus = keyof typeof noticeStatusLabels;
export const noticeStatus = z.enum(Object.keys(noticeStatusLabels) as NoticeStatus[]);

export const noticeAmountLabels = {
  award: '中标金额',
  budget: '预算',
  investment: '总投资',
} as const;

/** The origin of the batches that hold what members publish. */
export const memberOrigin = 'member';

/** A notice as one row of a list, for one member. */
export const noticeSummary = noticeFacts
  .pick({
    kind: true,
    province: true,
    city: true,
    county: true,
    industry: true,
    workType: true,
    method: true,
    projectNo: true,
    buyer: true,
    agent: true,
    awardRate: true,
  })
  .extend({
    id,
    projectId: id,
    collection,
    title: z.string(),
    publishedAt: instant.nullable(),
    /** The result of an approval, or the stage of a proposed project. */
    stage: z.string().nullable(),
    /** The matter of an approval, or the type of a proposed project. */
    projectType: z.string().nullable(),
    /** The sum awarded, else the budget or the investment. */
    amountFen: fen.nullable(),
    amountKind: z.enum(['award', 'budget', 'investment']),
    winners: z.array(z.string()),
    /** Null unless the notice calls for bids or amends such a call, and its state is known. */
    status: noticeStatus.nullable(),
    /** The next moment that can shut a bidder out, after the project's amendments. */
    nextDeadline: z
      .object({
        name: deadlineName,
        at: instant,
        /** Given unless it is the deadline of every lot. */
        lot: z.string().optional(),
        /** `at` is the earliest reading that is still ahead. */
        doubtful: z.boolean().optional(),
      })
      .nullable(),
    /** When the last lot's bids close or closed. Null while that is suspended, doubtful or unknown. */
    bidsCloseAt: instant.nullable(),
    /** 1 for a call that is not in lots. */
    lotCount: z.number().int(),
    suspendedLots: z.number().int(),
    /** The facts that are 待核 today, of the notice or of any of its lots. */
    doubtful: z.array(doubtField),
    /** A later notice of the project amends this one. */
    amended: z.boolean(),
    /** What an amendment changed, or a page when it last came again with other terms. */
    latestChanges: z.array(termChange),
    /** A member wrote it and staff approved it: no official site stands behind it. */
    memberPublished: z.boolean(),
    /** 2 and up for a re-tender. */
    round: z.number().int(),
    /** Null unless the notice calls for bids and the level has the bid desk. */
    fit: fit.nullable(),
    titleHits: z.array(span),
    snippet: z.object({ text: z.string(), hits: z.array(span) }).nullable(),
    read: z.boolean(),
    starred: z.boolean(),
    /** The member has muted the notice's project. */
    muted: z.boolean(),
  });
export type NoticeSummary = z.output<typeof noticeSummary>;
