import { offerEntrances } from '@tw/contract';
import type { Insertable } from 'kysely';
import type { Db, Tables } from './tracking.migrations';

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
    /** How many members came, what they entered and lacked most, and who saw an offer. */
    async visits(brand: string, since: number) {
      const all = entrances(brand, since);
      const { count } = await all
        .select(({ fn }) => fn.count<number>('userId').distinct().as('count'))
        .executeTakeFirstOrThrow();
      const atOffers = all.where('name', 'in', Object.values(offerEntrances));
      const lookers = await atOffers.select('userId').distinct().execute();
      return {
        visited: count,
        lookers: new Set(lookers.map(({ userId }) => userId)),
        topPages: await top(all.where('name', '!=', offerEntrances.dialog), 'name'),
        topLacks: await top(all.where('name', '=', offerEntrances.dialog), 'detail'),
      };
    },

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
