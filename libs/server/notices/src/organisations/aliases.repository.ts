import { type Db, pageOf, type Slice, type Tables } from '@tw/server-platform';
import type { Insertable } from 'kysely';
import { forKeys } from '../storage/statements';
import { organisationKey } from './names';

/** Names that the staff have said are another organisation's. An alias never leads to an alias. */
export function createAliasesRepository(db: Db) {
  const aliases = () => db.selectFrom('organisationAliases').selectAll();

  return {
    async byKeys(keys: string[]) {
      const rows = await forKeys(keys, (some) => aliases().where('key', 'in', some));
      return new Map(rows.map((row) => [row.key, row]));
    },

    async any() {
      return (await aliases().limit(1).executeTakeFirst()) !== undefined;
    },

    async add(alias: Insertable<Tables['organisationAliases']>) {
      await db
        .updateTable('organisationAliases')
        .set({ keptKey: alias.keptKey, keptName: alias.keptName })
        .where('keptKey', '=', alias.key)
        .execute();
      await db.insertInto('organisationAliases').values(alias).execute();
    },

    remove: (id: number) =>
      db.deleteFrom('organisationAliases').where('id', '=', id).returningAll().executeTakeFirst(),

    list: (slice: Slice) => pageOf(aliases().orderBy('id', 'desc'), slice),
  };
}

/** The organisation that goes by this name, or that the name was merged into. */
export function organisationNamed(db: Db, name: string) {
  const key = organisationKey(name);
  const kept = db.selectFrom('organisationAliases').select('keptKey').where('key', '=', key);
  return db
    .selectFrom('organisations')
    .where('key', '=', ({ fn, val }) => fn.coalesce(kept, val(key)));
}
