import { orderView, type OrderView } from '@tw/contract';
import type { Principal } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import { noSuchOrder, type Books } from './books';
import type { Order, OrderFilter } from './orders.repository';

/** A main account sees all of the account's orders, a sub-account its own. */
export const ordersOf = ({ accountId, userId }: Principal): OrderFilter =>
  accountId === userId ? { accountId } : { accountId, userId };

export function createOrderViews({ platform, orders, invoices }: Books) {
  function statusOf({ status, expiresAt }: Order) {
    const isExpired = status === 'WAIT_BUYER_PAY' && platform.clock.now() >= expiresAt;
    return isExpired ? 'TRADE_CLOSED' : status;
  }

  async function one(order: Order): Promise<OrderView> {
    const orderStatus = statusOf(order);
    return orderView.parse({
      ...order,
      orderStatus,
      url: orderStatus === 'WAIT_BUYER_PAY' ? order.url : null,
      invoice: (await invoices.find(order.orderNo)) ?? null,
    });
  }

  return {
    one,
    current: async (orderNo: string) => one(await orders.get(orderNo)),

    async page(filter: OrderFilter, paging: Paging) {
      const { total, items } = await orders.page(filter, paging);
      const views = items.map(async (order) => ({
        ...(await one(order)),
        accountId: order.accountId,
        trouble: order.trouble,
      }));
      return { total, items: await Promise.all(views) };
    },

    /** Changes when one of the buyer's orders is paid, granted, refunded or invoiced. */
    stampFor: async (buyer: Principal) =>
      (await orders.tally(ordersOf(buyer))).map((row) => Object.values(row).join(' ')).join(),

    /** Another's order is answered as one that does not exist. */
    async ownOrder(buyer: Principal, orderNo: string) {
      const order = await orders.find(orderNo);
      const { accountId, userId = order?.userId } = ordersOf(buyer);
      if (!order || order.accountId !== accountId || order.userId !== userId) throw noSuchOrder();
      return order;
    },
  };
}

export type OrderViews = ReturnType<typeof createOrderViews>;
