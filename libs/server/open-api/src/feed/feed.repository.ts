import { inChunks } from '@tw/server-platform';
import type { Db } from '../open-api.migrations';

export const createFeedRepository = (db: Db) => ({
  async moveToEnd(noticeIds: number[]) {
    for (const some of inChunks(noticeIds)) {
      await db.deleteFrom('feedEntries').where('noticeId', 'in', some).execute();
      await db
        .insertInto('feedEntries')
        .values(some.map((noticeId) => ({ noticeId })))
        .execute();
    }
  },

  after: (place: number, limit: number) =>
    db
      .selectFrom('feedEntries')
      .select(['id as place', 'noticeId'])
      .where('id', '>', place)
      .orderBy('id')
      .limit(limit)
      .execute(),

  async end() {
    const { place } = await db
      .selectFrom('feedEntries')
      .select((eb) => eb.fn.max<number | null>('id').as('place'))
      .executeTakeFirstOrThrow();
    return place ?? 0;
  },
});
