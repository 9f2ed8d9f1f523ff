import {
  confirmTransfer,
  getReconciliation,
  issueInvoice,
  listBrandOrders,
  orderStatusLabels,
  refundOrder,
} from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import { route } from '@tw/server-platform';
import type { Reconciler } from '../ledger/reconcile';
import type { Finance } from './finance';

export function financeRoutes(finance: Finance, reconciler: Reconciler, identity: Identity) {
  const buyerOf = async (accountId: number) => ({
    phone: (await identity.profileOf(accountId)).phone,
    companyName: (await identity.companyOf(accountId)).name,
  });

  async function stored({ input }: { input: { orderNo: string } }) {
    const order = await finance.find(input.orderNo);
    return order && { about: order.title, state: orderStatusLabels[order.orderStatus] };
  }

  return [
    route(listBrandOrders, async ({ brand, input: { search, ...filter } }) => {
      const buyer = search ? await identity.findByPhone(brand.id, search) : undefined;
      const sought = buyer
        ? { accountId: buyer.mainAccountId ?? buyer.userId }
        : { numberHolds: search };
      const { total, items } = await finance.list(
        { ...filter, ...sought, brand: brand.id },
        filter,
      );
      const withBuyers = items.map(async (order) => ({
        ...order,
        buyer: await buyerOf(order.accountId),
      }));
      return { total, items: await Promise.all(withBuyers) };
    }),
    route(confirmTransfer, ({ viewer, input }) => finance.confirmTransfer(viewer, input), stored),
    route(refundOrder, ({ viewer, input }) => finance.refund(viewer, input), stored),
    route(issueInvoice, ({ viewer, input }) => finance.issueInvoice(viewer, input), stored),
    route(getReconciliation, ({ brand, input }) => reconciler.ofBrand(brand.id, input.day)),
  ];
}
