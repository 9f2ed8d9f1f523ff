import { countUnreadInbox, listInbox, markInboxRead } from '@tw/contract';
import { route } from '@tw/server-platform';
import type { Inbox } from './inbox.repository';

export const inboxRoutes = (inbox: Inbox) => [
  route(listInbox, ({ viewer, input }) => inbox.page(viewer.userId, input)),

  route(countUnreadInbox, async ({ viewer }) => ({
    unread: await inbox.countUnread(viewer.userId),
  })),

  route(markInboxRead, async ({ viewer, input }) => {
    await inbox.markRead(viewer.userId, input.ids);
    return { unread: await inbox.countUnread(viewer.userId) };
  }),
];
