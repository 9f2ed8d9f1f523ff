import { call, forDataEditors } from '@tw/contract';
import {
  collection,
  id,
  instant,
  noticeFacts,
  page,
  paging,
  statedReason as reason,
  termChange,
} from '@tw/vocabulary';
import { z } from 'zod';
import { noticeCorrection } from './corrections';

export const decisionKind = z.enum(['correction', 'merge', 'takeDown']);
export type DecisionKind = z.output<typeof decisionKind>;

export const curatedNotice = z.object({
  id,
  collection,
  title: z.string(),
  publishedAt: instant.nullable(),
  /** As the notice itself states them, before any amendment. */
  facts: noticeFacts.extend({ stage: z.string().nullable(), projectType: z.string().nullable() }),
  /** What later notices have set, and a correction of this one therefore cannot. */
  changedSince: z.array(termChange),
  /** The fields that stand corrected. */
  corrected: z.array(noticeCorrection.keyof()),
  sources: z.array(z.string()),
});
export type CuratedNotice = z.output<typeof curatedNotice>;

export const getCuratedNotice = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/notices/{id}',
  summary: 'The facts of a notice, its sources, and which facts stand corrected',
  input: z.object({ id }),
  output: curatedNotice,
});

export const takeDownNotice = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/notices/{id}/take-down',
  summary: 'Hides a notice everywhere, even if its pages are imported again',
  audit: 'notice.take-down',
  input: z.object({ id, reason }),
});

export const mergeNotices = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/notices/{id}/merge',
  summary: "Makes a notice a copy of another, which takes its sources and members' marks",
  audit: 'notice.merge',
  input: z.object({ id, keptId: id, reason }),
});

export const noticeDecision = z.object({
  id,
  kind: decisionKind,
  /** The notice as it was then. In a merge, this is the copy. */
  noticeId: id,
  title: z.string(),
  keptId: id.nullable(),
  reason: z.string(),
  at: instant,
  reversedAt: instant.nullable(),
});
export type NoticeDecision = z.output<typeof noticeDecision>;

export const listNoticeDecisions = call({
  ...forDataEditors,
  method: 'GET',
  path: '/workbench/backend/notice-decisions',
  summary: 'Corrections, merges and take-downs, newest first',
  input: z.object({ ...paging, kind: decisionKind.optional() }),
  output: page(noticeDecision),
});

export const reverseNoticeDecision = call({
  ...forDataEditors,
  method: 'POST',
  path: '/workbench/backend/notice-decisions/{id}/reversal',
  summary: 'Takes back a correction, a merge or a take-down',
  audit: 'notice.reverse',
  input: z.object({ id }),
});
