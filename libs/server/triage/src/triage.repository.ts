import { forKeys } from '@tw/server-platform';
import type { Insertable, Selectable } from 'kysely';
import type { Db, Tables } from './triage.migrations';

type Row = Tables['triageDecisions'];
export type Decision = Omit<Selectable<Row>, 'terms' | 'cardSteps'>;

export function createTriageRepository(db: Db) {
  const decisions = db
    .selectFrom('triageDecisions')
    .select(['id', 'accountId', 'userId', 'noticeId', 'at'])
    .select(['action', 'assigneeId', 'reason', 'note'])
    .orderBy('id');
  const looks = db.selectFrom('triageLooks').select(['noticeId', 'userId']).orderBy('at');

  return {
    /** Oldest first. */
    decisionsOf: (accountId: number) => decisions.where('accountId', '=', accountId).execute(),
    decisionsOn: (noticeIds: readonly number[]) =>
      forKeys(noticeIds, (some) => decisions.where('noticeId', 'in', some)),
    whole: (id: number) =>
      decisions.select(['terms', 'cardSteps']).where('id', '=', id).executeTakeFirst(),
    hasDrops: async () =>
      !!(await decisions.where('action', '=', 'drop').limit(1).executeTakeFirst()),

    /** Changes with every decision and every undo. */
    tally: (accountId: number) =>
      db
        .selectFrom('triageDecisions')
        .select(({ fn }) => [
          fn.countAll().as('count'),
          fn.max('id').as('id'),
          fn.max('at').as('at'),
        ])
        .where('accountId', '=', accountId)
        .executeTakeFirstOrThrow(),

    async add(decision: Insertable<Row>) {
      const insert = db.insertInto('triageDecisions').values(decision).returning('id');
      return (await insert.executeTakeFirstOrThrow()).id;
    },
    remove: (id: number) => db.deleteFrom('triageDecisions').where('id', '=', id).execute(),
    move: (id: number, noticeId: number) =>
      db.updateTable('triageDecisions').set({ noticeId }).where('id', '=', id).execute(),

    looksOf: (accountId: number, since = 0) =>
      looks.where('accountId', '=', accountId).where('at', '>=', since).execute(),
    look: (look: Tables['triageLooks']) =>
      db
        .insertInto('triageLooks')
        .values(look)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),

    personalData: async (userId: number) => ({
      decisions: await decisions.where('userId', '=', userId).execute(),
      looks: await looks.select('at').where('userId', '=', userId).execute(),
    }),

    /** Decisions belong to the company: a sub-account's stay, without its words. */
    async erase(userId: number) {
      await db.deleteFrom('triageDecisions').where('accountId', '=', userId).execute();
      await db
        .updateTable('triageDecisions')
        .set({ note: '' })
        .where('userId', '=', userId)
        .execute();
      await db
        .deleteFrom('triageLooks')
        .where((eb) => eb('userId', '=', userId).or('accountId', '=', userId))
        .execute();
    },

    async removeBefore(at: number) {
      for (const table of ['triageDecisions', 'triageLooks'] as const)
        await db.deleteFrom(table).where('at', '<', at).execute();
    },
  };
}

export type TriageRepository = ReturnType<typeof createTriageRepository>;
