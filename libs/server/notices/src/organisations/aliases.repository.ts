import { forKeys, pageOf, type Slice } from '@tw/server-platform';
import { distinct, grouped } from '@tw/vocabulary';
import { sql, type Expression, type Insertable } from 'kysely';
import type { Db, Tables } from '../storage/tables';
import { organisationKey } from './names';

/** Names that the staff have said are another organisation's. An alias never leads to an alias. */
export function createAliasesRepository(db: Db) {
  const aliases = () => db.selectFrom('organisationAliases').selectAll();

  /** For each of these keys that has been merged, or merged into, all the names of its organisation. */
  async function families(keys: string[]) {
    const members = await forKeys(keys, (some) =>
      aliases()
        .where('keptKey', 'in', some)
        .union(
          aliases().where(
            'keptKey',
            'in',
            db.selectFrom('organisationAliases').select('keptKey').where('key', 'in', some),
          ),
        ),
    );
    const names = new Map<string, string[]>();
    for (const [keptKey, merged] of grouped(members, (alias) => alias.keptKey)) {
      const all = distinct(merged.flatMap(({ keptName, name }) => [keptName, name])).sort();
      for (const key of [keptKey, ...merged.map((alias) => alias.key)]) names.set(key, all);
    }
    return names;
  }

  return {
    families,

    /** Every name of the organisation that goes by this one. */
    async namesOf(name: string | null) {
      if (name === null) return [];
      const key = organisationKey(name);
      return (await families([key])).get(key) ?? [name];
    },

    async byKeys(keys: string[]) {
      const rows = await forKeys(keys, (some) => aliases().where('key', 'in', some));
      return new Map(rows.map((row) => [row.key, row]));
    },

    find: (id: number) =>
      db
        .selectFrom('organisationAliases')
        .select(['name', 'keptName'])
        .where('id', '=', id)
        .executeTakeFirst(),

    async any() {
      return (await aliases().limit(1).executeTakeFirst()) !== undefined;
    },

    async add(alias: Omit<Insertable<Tables['organisationAliases']>, 'intoKey'>) {
      await db
        .updateTable('organisationAliases')
        .set({ keptKey: alias.keptKey, keptName: alias.keptName })
        .where('keptKey', '=', alias.key)
        .execute();
      await db
        .insertInto('organisationAliases')
        .values({ ...alias, intoKey: alias.keptKey })
        .execute();
    },

    /** The names that had been merged into this one go with it. */
    async remove(id: number) {
      const removal = db.deleteFrom('organisationAliases').where('id', '=', id);
      const alias = await removal.returningAll().executeTakeFirst();
      if (!alias) return undefined;
      for (let keys = [alias.key]; keys.length > 0;) {
        const moved = await db
          .updateTable('organisationAliases')
          .set({ keptKey: alias.key, keptName: alias.name })
          .where('intoKey', 'in', keys)
          .returning('key')
          .execute();
        keys = moved.map(({ key }) => key);
      }
      return alias;
    },

    list: (slice: Slice) => pageOf(aliases().orderBy('id', 'desc'), slice),
  };
}

function organisationKeyed(db: Db, key: Expression<string>) {
  const kept = db.selectFrom('organisationAliases').select('keptKey').where('key', '=', key);
  return db.selectFrom('organisations').where('key', '=', ({ fn }) => fn.coalesce(kept, key));
}

/** The organisation that goes by this name, or that the name was merged into. */
export const organisationNamed = (db: Db, name: string) =>
  organisationKeyed(db, sql.val(organisationKey(name)));

/** The organisation that has this id, or has the name that had it. */
export function organisationNumbered(db: Db, id: number) {
  const keyIn = (table: 'organisations' | 'formerOrganisations') =>
    db.selectFrom(table).select('key').where('id', '=', id);
  return organisationKeyed(
    db,
    sql`coalesce(${keyIn('organisations')}, ${keyIn('formerOrganisations')})`,
  );
}
