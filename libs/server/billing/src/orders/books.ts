import type { Identity } from '@tw/server-identity';
import { Refusal, type Platform } from '@tw/server-platform';
import { createMerchants } from '../gateways/merchants';
import { createInvoicesRepository } from '../invoices/invoices.repository';
import { createLedger } from '../ledger/ledger.repository';
import { createCatalogue, type Sale } from './goods';
import { createOrdersRepository, type Order } from './orders.repository';

/** The records that every step in an order's life works on. */
export function createBooks(platform: Platform, identity: Identity) {
  const orders = createOrdersRepository(platform.tables());
  return {
    platform,
    orders,
    ledger: createLedger(platform),
    invoices: createInvoicesRepository(platform.tables()),
    merchants: createMerchants(platform),
    catalogue: createCatalogue(),
    isClosed: async (userId: number) => (await identity.profileOf(userId)).status === 'closed',
    financeStaffOf: (brand: string) => identity.staffWith('finance', brand),
    /** Every change of an order's status is made in here, on the order as it stands now. */
    withOrder: <T>(orderNo: string, work: (order: Order) => Promise<T>) =>
      platform.exclusively(`order:${orderNo}`, async () => work(await orders.get(orderNo))),
  };
}

export type Books = ReturnType<typeof createBooks>;

export const noSuchOrder = () => new Refusal('notFound', '没有这个订单');

export const saleOf = ({ orderNo, brand, accountId, userId, item }: Order): Sale<unknown> => ({
  orderNo,
  brand,
  accountId,
  userId,
  item: JSON.parse(item),
});
