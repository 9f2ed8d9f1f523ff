import type { ExportStatus, Paging } from '@tw/contract';
import { pageOf, sliceOf, type Db, type Tables } from '@tw/server-platform';
import type { Insertable, Selectable, Updateable } from 'kysely';

type Table = Tables['exportTasks'];

/** Without the list of notices, which can run to megabytes. */
export type Task = Omit<Selectable<Table>, 'noticeIds'>;

export const underWay: ExportStatus[] = ['waiting', 'running'];

export function createTasksRepository(db: Db) {
  const tasks = db
    .selectFrom('exportTasks')
    .select([
      'id',
      'userId',
      'title',
      'status',
      'format',
      'fields',
      'email',
      'rows',
      'written',
      'charge',
      'file',
      'createdAt',
      'expiresAt',
    ]);
  const ofUser = (userId: number) => tasks.where('userId', '=', userId).orderBy('id', 'desc');

  return {
    insertOnce: (task: Insertable<Table>) =>
      db
        .insertInto('exportTasks')
        .values(task)
        .onConflict((conflict) => conflict.column('id').doNothing())
        .execute(),

    find: (id: number): Promise<Task | undefined> => tasks.where('id', '=', id).executeTakeFirst(),
    allOf: (userId: number) => ofUser(userId).execute(),
    lastMailed: (userId: number) =>
      ofUser(userId).where('email', 'is not', null).limit(1).executeTakeFirst(),
    lapsed: (now: number) =>
      tasks
        .where('expiresAt', '<=', now)
        .where('status', 'not in', ['expired', ...underWay])
        .execute(),

    page: (userId: number, paging: Paging) => pageOf(ofUser(userId), sliceOf(paging)),

    async noticeIdsOf(id: number) {
      const { noticeIds } = await db
        .selectFrom('exportTasks')
        .select('noticeIds')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return JSON.parse(noticeIds) as number[];
    },

    /** False where the export is in none of these states, as when another process has moved it on. */
    async move(id: number, from: ExportStatus[], changes: Updateable<Table>) {
      const { numUpdatedRows } = await db
        .updateTable('exportTasks')
        .set(changes)
        .where('id', '=', id)
        .where('status', 'in', from)
        .executeTakeFirst();
      return numUpdatedRows > 0;
    },

    remove: (id: number) => db.deleteFrom('exportTasks').where('id', '=', id).execute(),
  };
}

export type TasksRepository = ReturnType<typeof createTasksRepository>;
