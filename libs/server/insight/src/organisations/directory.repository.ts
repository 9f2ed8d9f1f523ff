import { organisationKey } from '@tw/server-notices';
import { holds, type Db } from '@tw/server-platform';
import { sql, type SelectQueryBuilder } from 'kysely';

export function createDirectoryRepository(db: Db) {
  /** As one text, since a common word finds some hundred thousand and a row each is slow. */
  async function idsOf<Tables, From extends keyof Tables>(
    query: SelectQueryBuilder<Tables, From, { id: number }>,
  ) {
    const { rows } = await sql<{ ids: string | null }>`
      select string_agg(cast(id as text), ',') as ids from ${query} as found
    `.execute(db);
    return JSON.parse(`[${rows[0]?.ids ?? ''}]`) as number[];
  }

  const registered = () => db.selectFrom('firmRecords').select('organisationId as id').distinct();

  return {
    named: (part: string) =>
      idsOf(
        db
          .selectFrom('organisations')
          .select('id')
          .where((eb) => holds(eb.ref('key'), organisationKey(part))),
      ),

    registered: () => idsOf(registered()),
    holding: (qualification: string) => idsOf(registered().where('name', '=', qualification)),

    async qualifications() {
      const held = await db.selectFrom('firmRecords').select('name').distinct().execute();
      return held.map(({ name }) => name);
    },

    async namesOf(ids: number[]) {
      if (ids.length === 0) return new Map<number, string>();
      const rows = await db
        .selectFrom('organisations')
        .select(['id', 'name'])
        .where('id', 'in', ids)
        .execute();
      return new Map(rows.map(({ id, name }) => [id, name]));
    },
  };
}
