import { pageOf, type Slice } from '@tw/server-platform';
import type { Insertable } from 'kysely';
import type { Db, Tables } from '../storage/tables';
import type { Prints } from './prints';

const printsIn = ({ prints }: { prints: string }) => JSON.parse(prints) as Prints;

export function createErasuresRepository(db: Db) {
  const erasures = () => db.selectFrom('contactErasures');

  return {
    all: async () => (await erasures().select('prints').execute()).map(printsIn),

    async find(id: number) {
      const row = await erasures().selectAll().where('id', '=', id).executeTakeFirst();
      return row && { ...row, prints: printsIn(row) };
    },

    list: (slice: Slice) => pageOf(erasures().selectAll().orderBy('id', 'desc'), slice),

    add: (erasure: Insertable<Tables['contactErasures']>) =>
      db.insertInto('contactErasures').values(erasure).returning('id').executeTakeFirstOrThrow(),

    advance: (id: number, afterRecordId: number, records: number) =>
      db
        .updateTable('contactErasures')
        .set((eb) => ({ afterRecordId, records: eb('records', '+', records) }))
        .where('id', '=', id)
        .execute(),

    finish: (id: number, finishedAt: number) =>
      db
        .updateTable('contactErasures')
        .set({ finishedAt })
        .where('id', '=', id)
        .where('finishedAt', 'is', null)
        .execute(),

    remove: (id: number) =>
      db.deleteFrom('contactErasures').where('id', '=', id).returning('id').executeTakeFirst(),
  };
}
