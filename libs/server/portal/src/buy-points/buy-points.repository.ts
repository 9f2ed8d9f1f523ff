import { offerEntrances } from '@tw/contract';
import type { Db, Tables } from '@tw/server-platform';
import type { Insertable } from 'kysely';

export type BuyPoint = Insertable<Tables['buyPoints']>;

export function createBuyPointsRepository(db: Db) {
  const entrances = (brand: string, since: number) =>
    db
      .selectFrom('buyPoints')
      .where((eb) => eb.and({ brand, kind: 'entrance' }))
      .where('createdAt', '>=', since);

  const top = (events: ReturnType<typeof entrances>, column: 'name' | 'detail') =>
    events
      .select(({ fn, ref }) => [
        ref(column).$notNull().as('name'),
        fn.count<number>('userId').distinct().as('members'),
      ])
      .where(column, 'is not', null)
      .groupBy(`buyPoints.${column}`)
      .orderBy('members', 'desc')
      .orderBy('name')
      .limit(8)
      .execute();

  return {
    async visitorCount(brand: string, since: number) {
      const { count } = await entrances(brand, since)
        .select(({ fn }) => fn.count<number>('userId').distinct().as('count'))
        .executeTakeFirstOrThrow();
      return count;
    },

    /** Who entered any of the pages named. */
    async visitors(brand: string, since: number, names: string[]) {
      const rows = await entrances(brand, since)
        .select('userId')
        .distinct()
        .where('name', 'in', names)
        .execute();
      return rows.map(({ userId }) => userId);
    },

    topPages: (brand: string, since: number) =>
      top(entrances(brand, since).where('name', '!=', offerEntrances.dialog), 'name'),

    topLacks: (brand: string, since: number) =>
      top(entrances(brand, since).where('name', '=', offerEntrances.dialog), 'detail'),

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
