import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../intake.migrations';

type Row = Tables['intakeUploads'];
export type Upload = Selectable<Row>;

export function createUploadsRepository(db: Db) {
  const uploads = () => db.selectFrom('intakeUploads');

  return {
    add: (upload: Insertable<Row>) =>
      db.insertInto('intakeUploads').values(upload).returning('id').executeTakeFirstOrThrow(),

    find: (id: number) => uploads().selectAll().where('id', '=', id).executeTakeFirst(),

    latest: (limit: number) =>
      uploads()
        .select(['id', 'name', 'bytes', 'at', 'status', 'batchId'])
        .orderBy('id', 'desc')
        .limit(limit)
        .execute(),

    idleSince: (at: number) =>
      uploads().selectAll().where('at', '<', at).where('status', '!=', 'importing').execute(),

    /** False where the upload is no longer as it was seen: someone else has moved it on. */
    async change({ id, status, revision }: Upload, change: Updateable<Row>) {
      const { numUpdatedRows } = await db
        .updateTable('intakeUploads')
        .set(change)
        .where((eb) => eb.and({ id, status, revision }))
        .executeTakeFirst();
      return numUpdatedRows > 0;
    },

    /** The files that it had, unless it has moved on. */
    remove: ({ id, status }: Upload) =>
      db
        .deleteFrom('intakeUploads')
        .where((eb) => eb.and({ id, status }))
        .returning(['file', 'rejectedFile'])
        .executeTakeFirst(),
  };
}
