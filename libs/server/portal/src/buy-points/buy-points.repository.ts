import type { Db, Tables } from '@tw/server-platform';
import type { Insertable } from 'kysely';

export type BuyPoint = Insertable<Tables['buyPoints']>;

export function createBuyPointsRepository(db: Db) {
  return {
    add: (event: BuyPoint) => db.insertInto('buyPoints').values(event).execute(),

    of: (userId: number) =>
      db
        .selectFrom('buyPoints')
        .select(['kind', 'recordCode', 'name', 'detail', 'createdAt'])
        .where('userId', '=', userId)
        .orderBy('id')
        .execute(),

    erase: (userId: number) => db.deleteFrom('buyPoints').where('userId', '=', userId).execute(),

    removeBefore: (instant: number) =>
      db.deleteFrom('buyPoints').where('createdAt', '<', instant).execute(),
  };
}
