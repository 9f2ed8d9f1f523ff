import { dayMs, grouped } from '@tw/vocabulary';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '../membership.migrations';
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
  id: number;
  levelName: string;
  key: string | null;
}

const provinceList = z.array(z.string());

const selectGrants = (db: Db) =>
  db
    .selectFrom('levelGrants')
    .innerJoin('levels', 'levels.id', 'levelGrants.levelId')
    .select(['levelId', 'rank', 'name as levelName', 'grantedAt', 'days'])
    .select(['levelGrants.id', 'provinces', 'key', 'revokedAt'])
    .orderBy('levelGrants.id');

const parsed = <Row extends { provinces: string | null }>(row: Row) => ({
  ...row,
  provinces: row.provinces === null ? null : provinceList.parse(JSON.parse(row.provinces)),
});

/** No account's periods can outlast its latest grant by more than all its days together. */
const runningAfter = (db: Db, instant: number) =>
  db
    .selectFrom('levelGrants')
    .select('accountId')
    .groupBy('accountId')
    .having(sql<number>`max(granted_at) + sum(days) * ${sql.lit(dayMs)}`, '>', instant);

export const createGrantsRepository = (db: Db) => ({
  of: async (accountId: number): Promise<StoredGrant[]> =>
    (await selectGrants(db).where('accountId', '=', accountId).execute()).map(parsed),

  /** The grants of every account of the brand whose periods may outlast `instant`. */
  async byAccountIn(brand: string, instant: number) {
    const rows = await selectGrants(db)
      .select('accountId')
      .where('brand', '=', brand)
      .where('accountId', 'in', runningAfter(db, instant))
      .execute();
    return grouped(rows.map(parsed), ({ accountId }) => accountId);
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

  setProvinces: (id: number, provinces: string[]) =>
    db
      .updateTable('levelGrants')
      .set({ provinces: JSON.stringify(provinces) })
      .where('id', '=', id)
      .execute(),

  revoke: (key: string, revokedAt: number) =>
    db
      .updateTable('levelGrants')
      .set({ revokedAt })
      .where('key', '=', key)
      .where('revokedAt', 'is', null)
      .execute(),

  accountsRunningAfter: async (instant: number) =>
    (await runningAfter(db, instant).execute()).map(({ accountId }) => accountId),

  erase: (accountId: number) =>
    db.deleteFrom('levelGrants').where('accountId', '=', accountId).execute(),
});

export type GrantsRepository = ReturnType<typeof createGrantsRepository>;
