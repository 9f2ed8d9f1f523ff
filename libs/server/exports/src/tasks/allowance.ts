import { exportCharge } from '@tw/contract-exports';
import type { Membership } from '@tw/server-membership';
import { readEnvironment, type Platform, type Viewer } from '@tw/server-platform';
import { z } from 'zod';
import type { Tables } from '../exports.migrations';

const variables = z.object({
  EXPORT_ROW_PRICE_FEN: z.coerce.number('must be a number').int().min(1).max(10_000).default(10),
});

/** What covers one export's rows. It is stored with the export, so that a failure can give it back. */
interface Charge {
  quota: Awaited<ReturnType<Membership['take']>>;
  bought: number;
}

/** An account's rows: so many a day, then those that it has bought. */
export function createAllowance(platform: Platform, membership: Membership) {
  const db = platform.tables<Tables>();
  const rowPriceFen = readEnvironment(variables, platform.env).EXPORT_ROW_PRICE_FEN;

  async function boughtLeft(accountId: number) {
    const balance = await db
      .selectFrom('exportBoughtRows')
      .select('rows')
      .where('accountId', '=', accountId)
      .executeTakeFirst();
    return balance?.rows ?? 0;
  }

  const changeBought = (accountId: number, change: number) =>
    platform.exclusively(`exports:${accountId}`, async () => {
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
    of,
    changeBought,

    /** Takes all the rows and gives the charge, or takes nothing and says how many must be bought. */
    async take(viewer: Viewer, rows: number) {
      const { fromQuota, fromBought, toBuy } = exportCharge(rows, await of(viewer));
      if (toBuy > 0) return toBuy;
      await changeBought(viewer.accountId, -fromBought);
      const quota = await membership.take(viewer, 'exportRowsPerDay', fromQuota);
      return JSON.stringify({ quota, bought: fromBought } satisfies Charge);
    },

    /** Bought rows come back first, since they cost money and do not lapse. */
    async giveBack(charge: string, rows: number) {
      const { quota, bought } = JSON.parse(charge) as Charge;
      const toBought = Math.min(rows, bought);
      await changeBought(quota.accountId, toBought);
      await membership.giveBack({ ...quota, amount: rows - toBought });
    },

    erase: (accountId: number) =>
      db.deleteFrom('exportBoughtRows').where('accountId', '=', accountId).execute(),
  };
}

export type Allowance = ReturnType<typeof createAllowance>;
