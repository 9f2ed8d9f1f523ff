import { dayMs } from '@tw/contract';
import type { Db } from '@tw/server-platform';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Grant } from './schedule';

export interface NewGrant {
  accountId: number;
  levelId: number;
  days: number;
  /** Every province, where absent. */
  provinces?: string[] | null;
  /** A second grant with the same key is ignored. A sale's key is its order number. */
  key?: string;
}

export interface StoredGrant extends Grant {
  levelName: string;
  key: string | null;
}

const provinceList = z.array(z.string());

export const createGrantsRepository = (db: Db) => ({
  async of(accountId: number): Promise<StoredGrant[]> {
    const rows = await db
      .selectFrom('levelGrants')
      .innerJoin('levels', 'levels.id', 'levelGrants.levelId')
      .select(['levelId', 'rank', 'name as levelName', 'grantedAt', 'days'])
      .select(['provinces', 'key', 'revokedAt'])
      .where('accountId', '=', accountId)
      .orderBy('levelGrants.id')
      .execute();
    return rows.map((row) => ({
      ...row,
      provinces: row.provinces === null ? null : provinceList.parse(JSON.parse(row.provinces)),
    }));
  },

  async insert({ accountId, levelId, days, provinces, key }: NewGrant, grantedAt: number) {
    await db
      .insertInto('levelGrants')
      .values({
        accountId,
        levelId,
        days,
        key,
        grantedAt,
        provinces: provinces ? JSON.stringify(provinces) : null,
      })
      .onConflict((conflict) => conflict.column('key').doNothing())
      .execute();
  },

  revoke: (key: string, revokedAt: number) =>
    db
      .updateTable('levelGrants')
      .set({ revokedAt })
      .where('key', '=', key)
      .where('revokedAt', 'is', null)
      .execute(),

  /** No account's periods can outlast its latest grant by more than all its days together. */
  async accountsRunningAfter(instant: number) {
    const latestEnd = sql<number>`max(granted_at) + sum(days) * ${sql.lit(dayMs)}`;
    const rows = await db
      .selectFrom('levelGrants')
      .select('accountId')
      .groupBy('accountId')
      .having(latestEnd, '>', instant)
      .execute();
    return rows.map(({ accountId }) => accountId);
  },

  erase: (accountId: number) =>
    db.deleteFrom('levelGrants').where('accountId', '=', accountId).execute(),
});

export type GrantsRepository = ReturnType<typeof createGrantsRepository>;
