import { pageOf, sliceOf } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import type { Insertable, Selectable } from 'kysely';
import type { Db, Tables } from '../exports.migrations';

type Table = Tables['exportTasks'];

/** Without the list of notices, which can run to megabytes. */
export type Task = Omit<Selectable<Table>, 'noticeIds'>;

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

    page: (userId: number, paging: Paging) => pageOf(ofUser(userId), sliceOf(paging)),

    async noticeIdsOf(id: number) {
      const { noticeIds } = await db
        .selectFrom('exportTasks')
        .select('noticeIds')
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      return JSON.parse(noticeIds) as number[];
    },

    noteProgress: (id: number, written: number) =>
      db
        .updateTable('exportTasks')
        .set({ status: 'running', written })
        .where('id', '=', id)
        .where('status', 'in', ['waiting', 'running'])
        .execute(),
  };
}

export type TasksRepository = ReturnType<typeof createTasksRepository>;
