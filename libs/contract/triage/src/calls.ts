import { call } from '@tw/contract';
import { colleague } from '@tw/contract-bid-desk';
import { id, instant, noticeQuery, optionalLine } from '@tw/vocabulary';
import { z } from 'zod';
import { dropReason, triageLimits, triageRow } from './row';

const desk = { access: 'member', right: 'bidDesk' } as const;
const triage = '/workbench/api/triage';

export const listTriage = call({
  ...desk,
  method: 'GET',
  path: triage,
  summary: "The open calls that the team's subscriptions match, one row for each project",
  output: z.object({
    rows: z.array(triageRow),
    /** Older matches were left out, and come up as newer ones are dropped. */
    truncated: z.boolean(),
    team: z.array(colleague),
    /** Those that the team shares, and the member's own. */
    subscriptions: z.array(
      z.object({ id, name: z.string(), query: noticeQuery, owner: colleague, shared: z.boolean() }),
    ),
    at: instant,
    version: z.string(),
  }),
});

export const getTriagePulse = call({
  ...desk,
  method: 'GET',
  path: `${triage}/pulse`,
  summary: 'A cheap way to learn that the list has changed, and who has looked at what since',
  input: z.object({ since: instant }),
  output: z.object({
    version: z.string(),
    looks: z.array(z.object({ noticeId: id, userId: id })),
  }),
});

export const lookAtTriage = call({
  ...desk,
  method: 'POST',
  path: `${triage}/looks`,
  summary: 'Tells the team that the member has looked at a call',
  input: z.object({ noticeId: id }),
});

const verdict = z.discriminatedUnion('action', [
  z.object({ action: z.literal('follow') }),
  z.object({ action: z.literal('assign'), assigneeId: id }),
  z.object({
    action: z.literal('drop'),
    reason: dropReason,
    note: optionalLine('说明', 200).default(''),
  }),
  z.object({ action: z.literal('reopen') }),
]);
export type TriageVerdict = z.input<typeof verdict>;

const item = z.object({
  noticeId: id,
  lot: z.string().max(300).nullable().default(null),
  seen: z.string().max(100),
});
export type TriageItem = z.input<typeof item>;

export const decideTriage = call({
  ...desk,
  method: 'POST',
  path: `${triage}/decisions`,
  summary: 'Follows, assigns, drops or reopens projects. One that changed since `seen` is left',
  input: z.object({
    verdict,
    items: z.array(item).min(1).max(triageLimits.bulk, `一次最多处理 ${triageLimits.bulk} 个项目`),
  }),
  output: z.object({
    decisionIds: z.array(id),
    /** With `seen`, the same decision can be sent again to overrule. Without, it cannot be made. */
    left: z.array(item.extend({ why: z.string(), seen: z.string().nullable() })),
  }),
});

export const undoTriage = call({
  ...desk,
  method: 'POST',
  path: `${triage}/undo`,
  summary: "Takes back the member's own decisions, but none on which somebody has built",
  input: z.object({ decisionIds: z.array(id).min(1).max(triageLimits.bulk) }),
  output: z.object({ undone: z.number().int(), kept: z.array(z.string()) }),
});
