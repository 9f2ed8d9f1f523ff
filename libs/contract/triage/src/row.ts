import { noticeSummary } from '@tw/contract';
import { bidStage, colleague } from '@tw/contract-bid-desk';
import { id, instant, outlookOf, outlooks } from '@tw/vocabulary';
import { z } from 'zod';

export const triageLimits = {
  /** How far back a call's publication may lie. */
  days: 60,
  /** The newest projects that are listed, and as many of the latest that were dropped. */
  projects: 500,
  /** Projects in one decision. */
  bulk: 500,
} as const;

export const triageStateLabels = {
  pending: '待筛',
  followed: '已跟进',
  dropped: '已放弃',
} as const;
export type TriageState = keyof typeof triageStateLabels;

export const dropReasonLabels = {
  trade: '不是我们的业务',
  qualification: '资质不符',
  record: '人员或业绩不够',
  size: '金额不合适',
  distance: '地区不合适',
  time: '时间来不及',
  risk: '业主或竞争风险',
  other: '其他',
} as const;
export type DropReason = keyof typeof dropReasonLabels;
export const dropReason = z.enum(Object.keys(dropReasonLabels) as DropReason[]);

/** `return` is no member's act: a dropped project's terms have changed. */
export const triageAction = z.enum(['follow', 'assign', 'drop', 'reopen', 'return']);
export type TriageAction = z.output<typeof triageAction>;

export const triageDecision = z.object({
  id,
  action: triageAction,
  at: instant,
  by: colleague.nullable(),
  assignee: colleague.nullable(),
  reason: dropReason.nullable(),
  /** A member's words, or for a return what changed, one change to a line. */
  note: z.string(),
});
export type TriageDecision = z.output<typeof triageDecision>;

/** One call for bids. A project has several where each lot has a notice of its own. */
export const triageCall = noticeSummary
  .pick({
    id: true,
    title: true,
    publishedAt: true,
    province: true,
    city: true,
    county: true,
    buyer: true,
    amountFen: true,
    fit: true,
    status: true,
    nextDeadline: true,
    bidsCloseAt: true,
    lotCount: true,
    doubtful: true,
    amended: true,
    round: true,
  })
  .extend({ periodDays: z.number().int().nullable() });
export type TriageCall = z.output<typeof triageCall>;

export const triageRow = z.object({
  projectId: id,
  state: z.enum(Object.keys(triageStateLabels) as TriageState[]),
  /** The best verdict first, then the largest sum. The first speaks for the row. */
  calls: z.tuple([triageCall], triageCall),
  subscriptionIds: z.array(id),
  cards: z.array(
    z.object({ id, noticeId: id, lot: z.string().nullable(), stage: bidStage, owner: colleague }),
  ),
  /** Oldest first, without those that were undone. */
  decisions: z.array(triageDecision),
  lookerIds: z.array(id),
  /** Changes with the row's decisions, cards and notices. A decision sends it back as `seen`. */
  version: z.string(),
});
export type TriageRow = z.output<typeof triageRow>;

/** `小李放弃：金额不合适`, `王经理指派给小李` */
export function describeDecision({ action, by, assignee, reason, note }: TriageDecision) {
  const who = by?.name ?? '';
  return {
    follow: `${who}跟进`,
    assign: `${who}指派给${assignee?.name}`,
    drop: `${who}放弃：${[reason && dropReasonLabels[reason], note].filter(Boolean).join('，')}`,
    reopen: `${who}放回待筛`,
    return: `条件有变，回到待筛：${note.replaceAll('\n', '；')}`,
  }[action];
}

/** 0 for 可投, and up from there. */
export const verdictRank = ({ fit }: TriageCall) =>
  outlooks.indexOf(fit ? outlookOf(fit) : 'unknown');

/** The best verdict first, then the largest sum. */
export const byPromise = (a: TriageCall, b: TriageCall) =>
  verdictRank(a) - verdictRank(b) || (b.amountFen ?? 0) - (a.amountFen ?? 0) || a.id - b.id;
