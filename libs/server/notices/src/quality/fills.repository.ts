import type { FillGroup } from '@tw/contract-curation';
import { sql } from 'kysely';
import { rowWriter } from '../storage/row-writer';
import type { Db } from '../storage/tables';

const sum = sql<number>`cast(sum(notices) as integer)`;

/** Counts that every write keeps up, so that reading them takes no longer in a large store. */
export const createFillsRepository = (db: Db) => ({
  add: rowWriter(db, 'fieldFills', {
    key: ['site', 'grouping', 'field'],
    update: { notices: sql`field_fills.notices + excluded.notices` },
  }),

  async allNotices() {
    const all = db.selectFrom('fieldFills').select(sum.as('notices')).where('field', '=', 'any');
    return (await all.$castTo<{ notices: number | null }>().executeTakeFirstOrThrow()).notices ?? 0;
  },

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
