import { exportCharge } from '@tw/contract';
import type { Membership } from '@tw/server-membership';
import { readEnvironment, type Platform, type Viewer } from '@tw/server-platform';
import { z } from 'zod';

const variables = z.object({
  EXPORT_ROW_PRICE_FEN: z.coerce.number('must be a number').int().min(1).max(10_000).default(10),
});

/** What covers one export's rows. It is stored with the export, so that a failure can give it back. */
export interface Charge {
  quota: Awaited<ReturnType<Membership['take']>>;
  bought: number;
}

/**
 * A payment buys rows for the account, not one export. So a payment that comes late or twice, or
 * an export that fails, loses nothing.
 */
export function createAllowance(platform: Platform, membership: Membership) {
  const { db } = platform;
  const rowPriceFen = readEnvironment(variables, platform.env).EXPORT_ROW_PRICE_FEN;
  const alone = <T>(accountId: number, work: () => Promise<T>) =>
    platform.exclusively(`exports:${accountId}`, work);

  async function boughtLeft(accountId: number) {
    const balance = await db
      .selectFrom('exportBoughtRows')
      .select('rows')
      .where('accountId', '=', accountId)
      .executeTakeFirst();
    return balance?.rows ?? 0;
  }

  const changeBought = (accountId: number, change: number) =>
    alone(accountId, async () => {
      const rows = Math.max(0, (await boughtLeft(accountId)) + change);
      await db
        .insertInto('exportBoughtRows')
        .values({ accountId, rows })
        .onConflict((conflict) => conflict.column('accountId').doUpdateSet({ rows }))
        .execute();
    });

  const of = async (viewer: Viewer) => ({
    quotaLeft: (await membership.usage(viewer)).exportRows.left ?? 0,
    boughtLeft: await boughtLeft(viewer.accountId),
    rowPriceFen,
  });

  return {
    rowPriceFen,
    alone,
    of,
    changeBought,

    /** Takes all the rows, or takes nothing and says how many must be bought. */
    take: (viewer: Viewer, rows: number) =>
      alone(viewer.accountId, async (): Promise<{ charge: Charge } | { toBuy: number }> => {
        const { fromQuota, fromBought, toBuy } = exportCharge(rows, await of(viewer));
        if (toBuy > 0) return { toBuy };
        await changeBought(viewer.accountId, -fromBought);
        return {
          charge: {
            quota: await membership.take(viewer, 'exportRowsPerDay', fromQuota),
            bought: fromBought,
          },
        };
      }),

    /** Bought rows come back first, since they cost money and do not lapse. */
    async giveBack({ quota, bought }: Charge, rows: number) {
      const toBought = Math.min(rows, bought);
      await changeBought(quota.accountId, toBought);
      await membership.giveBack({ ...quota, amount: rows - toBought });
    },

    erase: (accountId: number) =>
      db.deleteFrom('exportBoughtRows').where('accountId', '=', accountId).execute(),
  };
}

export type Allowance = ReturnType<typeof createAllowance>;
