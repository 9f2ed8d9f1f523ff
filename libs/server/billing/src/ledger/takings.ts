import type { Books } from '../orders/books';

/** What a brand has sold since a time, and what waits for its finance staff. */
export async function takingsOf({ orders, ledger, platform }: Books, brand: string, since: number) {
  const entries = await ledger.between(since, platform.clock.now() + 1);
  const count = async (filter: Parameters<typeof orders.page>[0]) =>
    (await orders.page({ ...filter, brand }, { page: 1, size: 0 })).total;
  return {
    /** Refunds are negative. */
    movements: entries
      .filter((entry) => entry.brand === brand && ['payment', 'refund'].includes(entry.type))
      .map(({ at, type, amountFen }) => ({ at, fen: type === 'refund' ? -amountFen : amountFen })),
    orders: await orders.placedSince(brand, since),
    transfersDue: await count({ payType: 'bankTransfer', orderStatus: 'WAIT_BUYER_PAY' }),
    troubled: await count({ troubled: true }),
    invoicesDue: await count({ awaitingInvoice: true }),
  };
}
