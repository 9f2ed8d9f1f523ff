import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../collectors.migrations';
import { parseSourceSettings, type SourceSettings } from './source-kinds';

type SourceRow = Tables['intakeSources'];

const toSource = ({ settings, enabled, ...state }: Selectable<SourceRow>) => ({
  ...state,
  enabled: enabled === 1,
  settings: parseSourceSettings(JSON.parse(settings)),
});

export type Source = ReturnType<typeof toSource>;

export function createSourcesRepository(db: Db) {
  const updating = (name: string) => db.updateTable('intakeSources').where('name', '=', name);

  return {
    all: async () =>
      (await db.selectFrom('intakeSources').selectAll().orderBy('name').execute()).map(toSource),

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
