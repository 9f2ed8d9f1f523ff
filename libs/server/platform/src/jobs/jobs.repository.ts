import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../database/own-tables';

export type JobRow = Selectable<Tables['jobs']>;

export function createJobsRepository(db: Db) {
  const due = (names: readonly string[], now: number) =>
    db
      .selectFrom('jobs')
      .where('name', 'in', names)
      .where('failedAt', 'is', null)
      .where('runAt', '<=', now);

  return {
    insert: (job: Pick<JobRow, 'name' | 'payload' | 'key' | 'runAt'>, postpone = false) =>
      db
        .insertInto('jobs')
        .values(job)
        .onConflict((conflict) =>
          conflict
            .column('key')
            .doUpdateSet({ runAt: job.runAt })
            .where('jobs.runAt', postpone ? '!=' : '>', job.runAt),
        )
        .execute(),

    nextFree: (names: readonly string[], now: number) =>
      due(names, now)
        .where('leasedUntil', '<=', now)
        .selectAll()
        .orderBy('runAt')
        .orderBy('id')
        .limit(1)
        .executeTakeFirst(),

    anyDue: async (names: readonly string[], now: number) =>
      (await due(names, now).select('id').limit(1).executeTakeFirst()) !== undefined,

    /** Changes a job unless another worker has taken it since `seen` was read. */
    update: (seen: JobRow, changes: Updateable<Tables['jobs']>) =>
      db
        .updateTable('jobs')
        .set(changes)
        .where('id', '=', seen.id)
        .where('attempts', '=', seen.attempts)
        .where('runAt', '=', seen.runAt)
        .returningAll()
        .executeTakeFirst(),

    remove: (id: number) => db.deleteFrom('jobs').where('id', '=', id).execute(),
  };
}

export type JobsRepository = ReturnType<typeof createJobsRepository>;
