import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../collectors.migrations';
import { problem, type SourceProblem } from '../problems';
import { parseSourceSettings, type SourceSettings } from './source-kinds';

type SourceRow = Tables['intakeSources'];

const earlierProblems = (reason: string | null) =>
  reason ? [problem('earlierReason', { reason })] : [];

const toSource = ({
  settings,
  enabled,
  problems,
  toldFaults,
  ...state
}: Selectable<SourceRow>) => ({
  ...state,
  enabled: enabled === 1,
  settings: parseSourceSettings(JSON.parse(settings)),
  problems: problems
    ? (JSON.parse(problems) as SourceProblem[])
    : earlierProblems(state.lastReason),
  toldFaults: JSON.parse(toldFaults) as string[],
});

export type StoredSource = ReturnType<typeof toSource>;

/** Pages that could not be read, and lists that were not read whole. */
export interface Owed {
  pages: number;
  lists: number;
}

export function createSourcesRepository(db: Db) {
  const updating = (name: string) => db.updateTable('intakeSources').where('name', '=', name);

  return {
    all: async () =>
      (await db.selectFrom('intakeSources').selectAll().orderBy('name').execute()).map(toSource),

    /** Gives each source's counts by its name. */
    async owed() {
      const counted = async (
        table: 'intakeLinks' | 'intakeLists',
        marks: ('listed' | 'problem' | 'owedFromPass')[],
      ) => {
        const rows = await db
          .selectFrom(table)
          .select(({ fn }) => ['source', fn.countAll<number>().as('count')])
          .where((eb) => eb.and(marks.map((mark) => eb(mark, 'is not', null))))
          .groupBy('source')
          .execute();
        return new Map(rows.map(({ source, count }) => [source, count]));
      };
      const pages = await counted('intakeLinks', ['listed', 'problem']);
      const lists = await counted('intakeLists', ['owedFromPass']);
      return (name: string): Owed => ({ pages: pages.get(name) ?? 0, lists: lists.get(name) ?? 0 });
    },

    async save(name: string, given: SourceSettings) {
      const settings = JSON.stringify(given);
      await db
        .insertInto('intakeSources')
        .values({ name, settings })
        .onConflict((conflict) =>
          conflict.column('name').doUpdateSet({ settings, nextRunAt: 0, failures: 0 }),
        )
        .execute();
    },

    update: (name: string, change: Updateable<SourceRow>) => updating(name).set(change).execute(),

    /** The source as it stands now, unless another run holds it. */
    async claim(name: string, now: number, leasedUntil: number) {
      const row = await updating(name)
        .where('leasedUntil', '<=', now)
        .set({ leasedUntil })
        .returningAll()
        .executeTakeFirst();
      return row && toSource(row);
    },

    /** Whether the source is still there and on. */
    async renew(name: string, leasedUntil: number) {
      const { numUpdatedRows } = await updating(name)
        .where('enabled', '=', 1)
        .set({ leasedUntil })
        .executeTakeFirst();
      return numUpdatedRows > 0;
    },

    remove: (name: string) => db.deleteFrom('intakeSources').where('name', '=', name).execute(),
  };
}

export type SourcesRepository = ReturnType<typeof createSourcesRepository>;
