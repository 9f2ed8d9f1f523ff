import type { Platform } from '@tw/server-platform';
import type { Tables } from '../billing.migrations';
import type { Order } from '../orders/orders.repository';

type EntryType = Tables['ledgerEntries']['type'];

interface Movement {
  amountFen: number;
  reference: string;
  /** When the money moved by the gateway's account, which decides the day of its bill. */
  at: number;
}

export function createLedger({ clock, demo, tables }: Platform) {
  const db = tables<Tables>();
  const entries = db
    .selectFrom('ledgerEntries')
    .select(['orderNo', 'brand', 'type', 'payType', 'amountFen', 'reference', 'at'])
    .orderBy('id');

  return {
    /** A second entry of one type for one order breaks a constraint, and its transaction with it. */
    async append({ orderNo, brand, payType }: Order, type: EntryType, movement?: Movement) {
      const { amountFen = 0, reference = '', at = clock.now() } = movement ?? {};
      await db
        .insertInto('ledgerEntries')
        .values({ orderNo, brand, payType, type, amountFen, reference, at, demo: Number(demo) })
        .execute();
    },
    of: (orderNos: string[]) => entries.where('orderNo', 'in', orderNos).execute(),
    async has(orderNo: string, type: EntryType) {
      const entry = entries.where('orderNo', '=', orderNo).where('type', '=', type);
      return (await entry.executeTakeFirst()) !== undefined;
    },
    transferWith: (reference: string) =>
      entries
        .where((eb) => eb.and({ type: 'payment', payType: 'bankTransfer', reference }))
        .executeTakeFirst(),
    between: (from: number, before: number) =>
      entries.where('at', '>=', from).where('at', '<', before).execute(),
  };
}

export type Ledger = ReturnType<typeof createLedger>;
