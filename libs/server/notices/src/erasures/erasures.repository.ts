import { type Db, pageOf, type Slice, type Tables } from '@tw/server-platform';
import type { Insertable } from 'kysely';

export function createErasuresRepository(db: Db) {
  const erasures = () => db.selectFrom('contactErasures');

  return {
    all: () => erasures().select(['person', 'phone', 'email']).execute(),
    find: (id: number) => erasures().selectAll().where('id', '=', id).executeTakeFirst(),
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
      db.updateTable('contactErasures').set({ finishedAt }).where('id', '=', id).execute(),

    remove: (id: number) =>
      db.deleteFrom('contactErasures').where('id', '=', id).returning('id').executeTakeFirst(),
  };
}
