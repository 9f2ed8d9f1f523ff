import { pageOf, type Slice } from '@tw/server-platform';
import type { Insertable, Selectable } from 'kysely';
import type { Db, Tables } from '../subscriptions.migrations';

export type PushMessage = Selectable<Tables['pushMessages']>;

export function createMessagesRepository(db: Db) {
  const of = (userId: number) => db.selectFrom('pushMessages').where('userId', '=', userId);
  const latestOf = (userId: number) => of(userId).selectAll().orderBy('id', 'desc');

  return {
    insert: (message: Insertable<Tables['pushMessages']>) =>
      db.insertInto('pushMessages').values(message).returningAll().executeTakeFirstOrThrow(),

    allOf: (userId: number) => latestOf(userId).execute(),

    byIds: async (userId: number, ids: readonly number[]) =>
      ids.length > 0 ? latestOf(userId).where('id', 'in', ids).execute() : [],

    idsTo: async (userId: number, recipientId: number) =>
      (await of(userId).select('id').where('recipientId', '=', recipientId).execute()).map(
        ({ id }) => id,
      ),

    lastTo: (userId: number, recipientId: number) =>
      latestOf(userId)
        .where('recipientId', '=', recipientId)
        .where('notices', '>', 0)
        .limit(1)
        .executeTakeFirst(),

    page: (userId: number, since: number, slice: Slice) =>
      pageOf(latestOf(userId).where('createdAt', '>=', since), slice),

    removeBefore: (time: number) =>
      db.deleteFrom('pushMessages').where('createdAt', '<', time).execute(),
    erase: (userId: number) => db.deleteFrom('pushMessages').where('userId', '=', userId).execute(),
  };
}

export type MessagesRepository = ReturnType<typeof createMessagesRepository>;
