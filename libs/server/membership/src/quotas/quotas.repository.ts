import { sql } from 'kysely';
import type { Db } from '../membership.migrations';

export type Quota = 'fullNoticesPerDay' | 'exportRowsPerDay';

export interface QuotaDay {
  accountId: number;
  day: string;
}

const tables = ['quotaUses', 'quotaNotices'] as const;

export const createQuotasRepository = (db: Db) => ({
  async used({ accountId, day }: QuotaDay, quota: Quota) {
    const row = await db
      .selectFrom('quotaUses')
      .select('used')
      .where((eb) => eb.and({ accountId, day, quota }))
      .executeTakeFirst();
    return row?.used ?? 0;
  },

  add: ({ accountId, day }: QuotaDay, quota: Quota, amount: number) =>
    db
      .insertInto('quotaUses')
      .values({ accountId, day, quota, used: amount })
      .onConflict((conflict) =>
        conflict
          .columns(['accountId', 'day', 'quota'])
          .doUpdateSet({ used: sql`quota_uses.used + excluded.used` }),
      )
      .execute(),

  async hasNotice({ accountId, day }: QuotaDay, noticeId: number) {
    const row = await db
      .selectFrom('quotaNotices')
      .select('noticeId')
      .where((eb) => eb.and({ accountId, day, noticeId }))
      .executeTakeFirst();
    return row !== undefined;
  },

  addNotice: ({ accountId, day }: QuotaDay, noticeId: number) =>
    db.insertInto('quotaNotices').values({ accountId, day, noticeId }).execute(),

  async removeBefore(day: string) {
    for (const table of tables) await db.deleteFrom(table).where('day', '<', day).execute();
  },

  async erase(accountId: number) {
    for (const table of tables)
      await db.deleteFrom(table).where('accountId', '=', accountId).execute();
  },
});
