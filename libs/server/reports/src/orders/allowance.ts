import { shanghaiDay } from '@tw/contract';
import type { Platform, Viewer } from '@tw/server-platform';

const fromBought = 'bought';

/**
 * An account's reports: so many a month, then those that it has bought. A payment buys a report for
 * the account, so one that comes late or twice, or a report that fails, loses nothing.
 */
export function createAllowance(platform: Platform) {
  const { db, clock } = platform;
  const alone = <T>(accountId: number, work: () => Promise<T>) =>
    platform.exclusively(`reports:${accountId}`, work);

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
    alone(accountId, async () => {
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
    alone,
    addBought: (accountId: number, bought: number) => add(accountId, { bought }),

    async of({ accountId, rights: { reportsPerMonth: perMonth } }: Viewer) {
      const { used, bought } = await balanceOf(accountId);
      return { perMonth, leftThisMonth: Math.max(0, perMonth - used), boughtLeft: bought };
    },

    /** Takes one report, and returns the charge that `giveBack` needs. Null where none is left. */
    take: ({ accountId, rights }: Viewer) =>
      alone(accountId, async () => {
        const { month, used, bought } = await balanceOf(accountId);
        const allowed = used < rights.reportsPerMonth;
        if (!allowed && bought === 0) return null;
        await add(accountId, allowed ? { used: 1 } : { bought: -1 });
        return allowed ? month : fromBought;
      }),

    /** The allowance of a month that is over has lapsed. */
    async giveBack(accountId: number, charge: string | null) {
      if (charge === fromBought) await add(accountId, { bought: 1 });
      if (charge === (await balanceOf(accountId)).month) await add(accountId, { used: -1 });
    },

    erase: (accountId: number) =>
      db.deleteFrom('reportAllowances').where('accountId', '=', accountId).execute(),
  };
}

export type Allowance = ReturnType<typeof createAllowance>;
