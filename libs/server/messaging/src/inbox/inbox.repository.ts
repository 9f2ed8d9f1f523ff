import { countOf, pageOf, sliceOf, type Platform } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import type { Tables } from '../messaging.migrations';
import type { InboxContent } from '../outbox/message';

export function createInbox({ clock, tables }: Platform) {
  const db = tables<Tables>();
  const columns = ['id', 'title', 'body', 'link', 'createdAt', 'readAt'] as const;
  const of = (userId: number, unreadOnly = false) =>
    db
      .selectFrom('inboxMessages')
      .where('userId', '=', userId)
      .$if(unreadOnly, (query) => query.where('readAt', 'is', null));

  return {
    countUnread: (userId: number) => countOf(of(userId, true)),

    async add(userId: number, { title, body, link = null, thread }: InboxContent) {
      if (thread)
        await db
          .deleteFrom('inboxMessages')
          .where('userId', '=', userId)
          .where('thread', '=', thread)
          .execute();
      await db
        .insertInto('inboxMessages')
        .values({ userId, title, body, link, thread, createdAt: clock.now() })
        .execute();
    },

    page: (userId: number, { unreadOnly, ...paging }: Paging & { unreadOnly: boolean }) =>
      pageOf(of(userId, unreadOnly).select(columns).orderBy('id', 'desc'), sliceOf(paging)),

    all: (userId: number) => of(userId).select(columns).orderBy('id', 'desc').execute(),

    markRead(userId: number, ids?: number[]) {
      const unread = db
        .updateTable('inboxMessages')
        .set({ readAt: clock.now() })
        .where('userId', '=', userId)
        .where('readAt', 'is', null);
      return (ids ? unread.where('id', 'in', ids) : unread).execute();
    },

    erase: (userId: number) =>
      db.deleteFrom('inboxMessages').where('userId', '=', userId).execute(),

    removeBefore: (time: number) =>
      db.deleteFrom('inboxMessages').where('createdAt', '<', time).execute(),
  };
}

export type Inbox = ReturnType<typeof createInbox>;
