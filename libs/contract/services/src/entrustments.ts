import { call, edit, noticeSummary } from '@tw/contract';
import { id, instant, page, paging, type UpgradeHint } from '@tw/vocabulary';
import { z } from 'zod';
import { answers, labelsOfForm } from './form';
import { replyFields } from './tender-form';

const reply = z.object({ id, answers, updatedAt: instant });
export type EntrustmentReply = z.output<typeof reply>;

const entrustment = z.object({
  id,
  /** Its newest notice that states the terms. */
  notice: noticeSummary.pick({ id: true, title: true, buyer: true, publishedAt: true }),
  /** As the member's level shows it; null once the day's full notices are used up. */
  text: z.string().nullable(),
  upgrade: z.custom<UpgradeHint>().nullable(),
  closesAt: instant,
  state: z.enum(['open', 'closed', 'withdrawn']),
  /** The member published it. */
  own: z.boolean(),
  ownReply: reply.nullable(),
});
export type Entrustment = z.output<typeof entrustment>;

export const findEntrustment = call({
  method: 'GET',
  path: '/workbench/api/notices/{noticeId}/entrustment',
  summary: 'The entrustment that a member-published notice belongs to, or null',
  access: 'member',
  input: z.object({ noticeId: id }),
  output: z.object({ id }).nullable(),
});

export const getEntrustment = call({
  method: 'GET',
  path: '/workbench/api/entrustments/{id}',
  summary: "A published entrustment, with the member's own reply",
  access: 'member',
  input: z.object({ id }),
  output: entrustment,
});

export const listEntrustmentReplies = call({
  method: 'GET',
  path: '/workbench/api/entrustments/{id}/replies',
  summary: "Suppliers' replies, newest first; for the publisher alone",
  access: 'member',
  input: z.object({ id, ...paging }),
  output: page(reply),
});

export const replyToEntrustment = edit({
  method: 'PUT',
  path: '/workbench/api/entrustments/{id}/reply',
  summary: "Gives or replaces the member's reply, until the deadline",
  access: 'member',
  input: z.object({ id, answers }),
  merges: { labels: labelsOfForm(replyFields) },
});

export const retractEntrustmentReply = call({
  method: 'DELETE',
  path: '/workbench/api/entrustments/{id}/reply',
  summary: "Takes the member's reply back",
  access: 'member',
  input: z.object({ id }),
});
