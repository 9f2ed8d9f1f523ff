import type { Selectable } from 'kysely';
import type { Db, Tables } from '../collectors.migrations';
import { storedProblem } from '../problems';

const toState = ({ source: _, problem, ...list }: Selectable<Tables['intakeLists']>) => ({
  ...list,
  problem: storedProblem(problem),
});

/** What the last reading of a list showed. */
export type ListState = ReturnType<typeof toState>;

export function createListsRepository(db: Db, source: string) {
  const flawed = () =>
    db.updateTable('intakeLists').where('source', '=', source).where('problem', 'is not', null);
  const deleting = () => db.deleteFrom('intakeLists').where('source', '=', source);

  return {
    async all() {
      const rows = db.selectFrom('intakeLists').selectAll().where('source', '=', source);
      return (await rows.orderBy('name', 'desc').execute()).map(toState);
    },

    async save({ problem, ...list }: ListState) {
      const row = { ...list, source, problem: problem && JSON.stringify(problem) };
      await db
        .insertInto('intakeLists')
        .values(row)
        .onConflict((conflict) => conflict.columns(['source', 'name']).doUpdateSet(row))
        .execute();
    },

    remove: (name: string) => deleting().where('name', '=', name).execute(),
    forgetBefore: (day: string) =>
      deleting().where('day', '<', day).where('problem', 'is', null).execute(),
    retryAll: () => flawed().set({ retry: 1 }).execute(),
    writeOff: () =>
      flawed()
        .set({
          problem: null,
          owedFromPass: null,
          retry: 0,
          newestDay: null,
          isJoinable: 0,
          total: null,
        })
        .execute(),
  };
}

export type ListsRepository = ReturnType<typeof createListsRepository>;
