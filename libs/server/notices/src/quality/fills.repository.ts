import type { FillGroup } from '@tw/contract';
import type { Db, Tables } from '@tw/server-platform';
import { sql } from 'kysely';
import { forRows } from '../storage/statements';

const sum = sql<number>`cast(sum(notices) as integer)`;

/** Counts that every write keeps up, so that reading them takes no longer in a large store. */
export const createFillsRepository = (db: Db) => ({
  add: (changes: Tables['fieldFills'][]) =>
    forRows(changes, (rows) =>
      db
        .insertInto('fieldFills')
        .values(rows)
        .onConflict((on) =>
          on
            .columns(['site', 'grouping', 'field'])
            .doUpdateSet({ notices: sql`field_fills.notices + excluded.notices` }),
        ),
    ),

  counts({ site, group }: { site?: string; group?: FillGroup }) {
    let fills = db.selectFrom('fieldFills').select(['grouping', 'field', sum.as('notices')]);
    if (site) fills = fills.where('site', '=', site);
    if (group) fills = fills.where('grouping', '=', group);
    return fills.groupBy(['grouping', 'field']).execute();
  },

  largestSites: (limit: number) =>
    db
      .selectFrom('fieldFills')
      .select(['site', sum.as('notices')])
      .where('field', '=', 'any')
      .where('notices', '>', 0)
      .groupBy('site')
      .orderBy(sum, 'desc')
      .orderBy('site')
      .limit(limit)
      .execute(),
});
