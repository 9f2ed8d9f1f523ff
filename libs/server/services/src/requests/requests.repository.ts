import { voidStatuses, type RequestStatus, type ServiceKind } from '@tw/contract-services';
import { pageOf, sliceOf } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import type { Insertable, NotNull, Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../services.migrations';

type Row = Tables['serviceRequests'];
export type StoredRequest = Selectable<Row> & { userId: number };

interface Filter extends Paging {
  service?: ServiceKind;
  status?: RequestStatus | 'waiting';
}

export function createRequestsRepository(db: Db) {
  const all = () =>
    db
      .selectFrom('serviceRequests')
      .selectAll()
      .where('userId', 'is not', null)
      .$narrowType<{ userId: NotNull }>();

  function list(
    whose: { userId: number } | { brand: string },
    { service, status, ...paging }: Filter,
  ) {
    let query = all().where((eb) => eb.and(whose));
    if (service) query = query.where('service', '=', service);
    if (status === 'waiting')
      query = query
        .where('lastSide', '=', 'member')
        .where('status', 'in', ['submitted', 'accepted'])
        .orderBy('updatedAt');
    else if (status) query = query.where('status', '=', status);
    return pageOf(query.orderBy('id', 'desc'), sliceOf(paging));
  }

  return {
    list,
    find: (id: number) => all().where('id', '=', id).executeTakeFirst(),
    of: (userId: number) => all().where('userId', '=', userId).orderBy('id').execute(),

    insert: (request: Insertable<Row>) =>
      db
        .insertInto('serviceRequests')
        .values(request)
        .returningAll()
        .$narrowType<{ userId: NotNull }>()
        .executeTakeFirstOrThrow(),

    update: (id: number, changes: Updateable<Row>) =>
      db.updateTable('serviceRequests').set(changes).where('id', '=', id).execute(),

    async usesSince(accountId: number, since: number) {
      const rows = await db
        .selectFrom('serviceRequests')
        .select(({ fn }) => ['service', fn.countAll<number>().as('uses')])
        .where('accountId', '=', accountId)
        .where('createdAt', '>=', since)
        .where('status', 'not in', voidStatuses)
        .groupBy('service')
        .execute();
      return new Map(rows.map(({ service, uses }) => [service, uses]));
    },

    entriesOf: (requestId: number) =>
      db
        .selectFrom('serviceEntries')
        .selectAll()
        .where('requestId', '=', requestId)
        .orderBy('id')
        .execute(),

    addEntry: (entry: Insertable<Tables['serviceEntries']>) =>
      db.insertInto('serviceEntries').values(entry).returning('id').executeTakeFirstOrThrow(),

    async erase(userId: number) {
      const own = db.selectFrom('serviceRequests').select('id').where('userId', '=', userId);
      await db.deleteFrom('serviceEntries').where('requestId', 'in', own).execute();
      await db
        .updateTable('serviceRequests')
        .set({ userId: null, answers: '{}' })
        .where('userId', '=', userId)
        .execute();
      await db
        .deleteFrom('serviceRequests')
        .where('accountId', '=', userId)
        .where('userId', 'is', null)
        .execute();
    },
  };
}

export type RequestsRepository = ReturnType<typeof createRequestsRepository>;
