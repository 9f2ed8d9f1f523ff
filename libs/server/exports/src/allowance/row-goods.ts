import { id, maxExportRows } from '@tw/contract';
import type { Goods } from '@tw/server-billing';
import { z } from 'zod';
import type { Allowance } from './allowance';

const choice = z.object({ exportId: id, rows: z.number().int().min(1).max(maxExportRows) });

type Choice = z.output<typeof choice>;

interface Exports {
  startPaid: (exportId: number) => Promise<unknown>;
  awaitsRows: (exportId: number) => Promise<boolean>;
}

export const rowGoodsKind = 'exportRows';

export const createRowGoods = (
  allowance: Allowance,
  { startPaid, awaitsRows }: Exports,
): Goods<Choice, Choice> => ({
  kind: rowGoodsKind,
  choice,
  quote: async (_buyer, item) => ({
    title: '数据导出',
    description: `超出每日额度的 ${item.rows} 条`,
    amountFen: item.rows * allowance.rowPriceFen,
    item,
  }),
  isDue: ({ exportId }) => awaitsRows(exportId),
  async fulfil({ accountId, item }) {
    await allowance.changeBought(accountId, item.rows);
    await startPaid(item.exportId);
  },
  revoke: ({ accountId, item }) => allowance.changeBought(accountId, -item.rows),
});
