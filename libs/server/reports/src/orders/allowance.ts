import { readEnvironment, type Platform, type Viewer } from '@tw/server-platform';
import { shanghaiDay } from '@tw/vocabulary';
import { z } from 'zod';
import type { Tables } from '../reports.migrations';

const variables = z.object({
  REPORT_PRICE_FEN: z.coerce.number('must be a number').int().min(1).max(10_000_000).default(9900),
});

const fromBought = 'bought';

/** An account's reports: so many a month, then those that it has bought. */
export function createAllowance(platform: Platform) {
  const { clock } = platform;
  const db = platform.tables<Tables>();
  const priceFen = readEnvironment(variables, platform.env).REPORT_PRICE_FEN;

  async function balanceOf(accountId: number) {
    const month = shanghaiDay(clock.now()).slice(0, 7);
    const row = await db
      .selectFrom('reportAllowances')
      .selectAll()
      .where('accountId', '=', accountId)
      .executeTakeFirst();
    return { month, used: row?.month === month ? row.used : 0, bought: row?.bought ?? 0 };
  }

  const add = (accountId: number, { used = 0, bought = 0 }) =>
    platform.exclusively(`reports:${accountId}`, async () => {
      const before = await balanceOf(accountId);
      const after = {
        month: before.month,
        used: Math.max(0, before.used + used),
        bought: Math.max(0, before.bought + bought),
      };
      await db
        .insertInto('reportAllowances')
        .values({ accountId, ...after })
        .onConflict((conflict) => conflict.column('accountId').doUpdateSet(after))
        .execute();
    });

  return {
    priceFen,
    addBought: (accountId: number, bought: number) => add(accountId, { bought }),

    async of({ accountId, rights: { reportsPerMonth: perMonth } }: Viewer) {
      const { used, bought } = await balanceOf(accountId);
      return { perMonth, leftThisMonth: Math.max(0, perMonth - used), boughtLeft: bought };
    },

    /** Takes one report, and returns the charge that `giveBack` needs. Null where none is left. */
    async take({ accountId, rights }: Viewer) {
      const { month, used, bought } = await balanceOf(accountId);
      const allowed = used < rights.reportsPerMonth;
      if (!allowed && bought === 0) return null;
      await add(accountId, allowed ? { used: 1 } : { bought: -1 });
      return allowed ? month : fromBought;
    },

    /** The allowance of a month that is over has lapsed. */
    async giveBack(accountId: number, charge: string) {
      if (charge === fromBought) await add(accountId, { bought: 1 });
      if (charge === (await balanceOf(accountId)).month) await add(accountId, { used: -1 });
    },

    erase: (accountId: number) =>
      db.deleteFrom('reportAllowances').where('accountId', '=', accountId).execute(),
  };
}

export type Allowance = ReturnType<typeof createAllowance>;
