import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { noticeSummary } from './summary';

const starring = {
  /** Without `starred`, the star is turned over. */
  input: z.object({ id, starred: z.boolean().optional() }),
  output: z.object({ starred: z.boolean() }),
};

export const starNotice = call({
  method: 'GET',
  path: '/workbench/api/document/documentCollect',
  summary: 'Stars or unstars a notice, and so follows its project',
  access: 'member',
  ...starring,
});

export const starProposedProject = call({
  method: 'GET',
  path: '/workbench/api/designedProjectMonitors/saveCollection',
  summary: 'Stars or unstars a proposed project',
  access: 'member',
  ...starring,
});

export const muteProject = call({
  method: 'PUT',
  path: '/workbench/api/notices/{id}/mute',
  summary: 'Mutes the project of a notice, or undoes that',
  access: 'member',
  input: z.object({ id, muted: z.boolean() }),
});

export const markNoticesRead = call({
  method: 'PUT',
  path: '/workbench/api/notice-marks/read',
  summary: 'Marks notices as read or unread without opening them',
  access: 'member',
  input: z.object({ ids: z.array(id).min(1).max(500), read: z.boolean() }),
});

export const noticeMarkKind = z.enum(['visited', 'starred', 'muted']);
export type NoticeMarkKind = z.output<typeof noticeMarkKind>;

export const markedNotice = z.object({
  id,
  title: z.string(),
  markedAt: instant,
  /** Null where the member's level no longer reaches the notice. */
  notice: noticeSummary.nullable(),
});
export type MarkedNotice = z.output<typeof markedNotice>;

export const listMarkedNotices = call({
  method: 'GET',
  path: '/workbench/api/notice-marks',
  summary: 'Browsing history, stars or muted projects, latest first',
  access: 'member',
  input: z.object({
    mark: noticeMarkKind,
    /** A word of the title. */
    word: z.string().trim().max(100, '关键词不能超过 100 个字').default(''),
    /** One of the member's sub-accounts, or for staff any member. */
    userId: id.optional(),
    ...paging,
  }),
  output: page(markedNotice),
});

export const forgetVisits = call({
  method: 'POST',
  path: '/workbench/api/notice-marks/forget',
  summary: 'Removes one notice from the browsing history, or all',
  access: 'member',
  input: z.object({ id: id.optional() }),
});
