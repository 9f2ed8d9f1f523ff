import { holds } from '@tw/server-platform';
import { distinctBy } from '@tw/vocabulary';
import { sql, type SelectQueryBuilder } from 'kysely';
import { organisationNamed, organisationNumbered } from '../organisations/aliases.repository';
import { organisationKey } from '../organisations/names';
import type { Db } from '../storage/tables';

/** What the libs above may ask about organisations. */
export function createOrganisationLookups(db: Db) {
  /** As one text, since a common word finds some hundred thousand and a row each is slow. */
  async function idsOf<Tables, From extends keyof Tables>(
    query: SelectQueryBuilder<Tables, From, { id: number }>,
  ) {
    const { rows } = await sql<{ ids: string | null }>`
      select string_agg(cast(id as text), ',') as ids from ${query} as found
    `.execute(db);
    return JSON.parse(`[${rows[0]?.ids ?? ''}]`) as number[];
  }

  const organisations = () => db.selectFrom('organisations').select(['id', 'name']);
  const registered = () => db.selectFrom('firmRecords').select('organisationId as id').distinct();

  async function namesOf(ids: number[]) {
    const rows = ids.length > 0 ? await organisations().where('id', 'in', ids).execute() : [];
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  return {
    byId: (id: number) => organisationNumbered(db, id).select(['id', 'name']).executeTakeFirst(),

    byName: (name: string) => organisationNamed(db, name).select(['id', 'name']).executeTakeFirst(),

    namesOf,

    async withNames<Row extends { id: number }>(rows: Row[]) {
      const names = await namesOf(rows.map(({ id }) => id));
      return rows.map((row) => ({ ...row, name: names.get(row.id) ?? '' }));
    },

    /** By a part of its name, or of a name that was merged into it. */
    named(part: string) {
      const hasPart = holds(sql.ref('key'), organisationKey(part));
      const kept = db.selectFrom('organisationAliases').select('keptKey').where(hasPart);
      return idsOf(
        db
          .selectFrom('organisations')
          .select('id')
          .where((eb) => eb.or([hasPart, eb('key', 'in', kept)])),
      );
    },

    registered: () => idsOf(registered()),
    holding: (qualification: string) => idsOf(registered().where('name', '=', qualification)),

    async qualifications() {
      const held = await db.selectFrom('firmRecords').select('name').distinct().execute();
      return held.map(({ name }) => name);
    },

    /** The version that holds of each of its rows in a register of firms, latest first. */
    async register(id: number) {
      const rows = await db
        .selectFrom('firmRecords')
        .selectAll()
        .where('organisationId', '=', id)
        .orderBy('id', 'desc')
        .execute();
      return distinctBy(rows, ({ identity }) => identity);
    },
  };
}
