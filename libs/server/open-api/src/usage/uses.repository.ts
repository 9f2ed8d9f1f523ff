import { sql } from 'kysely';
import type { Db } from '../open-api.migrations';

export const createUsesRepository = (db: Db) => ({
  /** The day's calls with this one, or nothing at the limit. One statement, so that no race passes it. */
  async add(accountId: number, day: string, limit: number) {
    const row = await db
      .insertInto('apiUses')
      .values({ accountId, day, calls: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['accountId', 'day'])
          .doUpdateSet({ calls: sql`api_uses.calls + 1` })
          .where('apiUses.calls', '<', limit),
      )
      .returning('calls')
      .executeTakeFirst();
    return row?.calls;
  },

  since: (accountId: number, firstDay: string) =>
    db
      .selectFrom('apiUses')
      .select(['day', 'calls'])
      .where('accountId', '=', accountId)
      .where('day', '>=', firstDay)
      .orderBy('day', 'desc')
      .execute(),

  removeBefore: (day: string) => db.deleteFrom('apiUses').where('day', '<', day).execute(),

  erase: (accountId: number) =>
    db.deleteFrom('apiUses').where('accountId', '=', accountId).execute(),
});
