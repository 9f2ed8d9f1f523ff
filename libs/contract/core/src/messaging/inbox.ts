import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const inboxMessage = z.object({
  id,
  title: z.string(),
  body: z.string(),
  /** A path inside the workbench, such as `/myOrder/index`. */
  link: z.string().nullable(),
  createdAt: instant,
  readAt: instant.nullable(),
});

export type InboxMessage = z.output<typeof inboxMessage>;

const unreadCount = z.object({ unread: z.number().int() });

export const listInbox = call({
  method: 'GET',
  path: '/workbench/api/inbox',
  summary: "The member's messages, newest first",
  access: 'member',
  whileSuspended: true,
  input: z.object({ ...paging, unreadOnly: z.boolean().default(false) }),
  output: page(inboxMessage),
});

export const countUnreadInbox = call({
  method: 'GET',
  path: '/workbench/api/inbox/unread',
  summary: 'How many messages are unread',
  access: 'member',
  whileSuspended: true,
  output: unreadCount,
});

export const markInboxRead = call({
  method: 'POST',
  path: '/workbench/api/inbox/read',
  summary: 'Marks these messages as read, or all where none is named',
  access: 'member',
  whileSuspended: true,
  input: z.object({ ids: z.array(id).min(1).max(100).optional() }),
  output: unreadCount,
});
