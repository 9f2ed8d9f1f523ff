import {
  abandonOrder,
  cancelOrder,
  getPayOptions,
  getPayStatus,
  listOrders,
  payOrder,
} from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import type { Counter } from './counter';
import type { FollowUp } from './follow-up';
import { ordersOf } from './order-views';
import type { Place } from './placing';

export const orderRoutes = (
  { books, views, unpaid }: Counter,
  place: Place,
  followUp: FollowUp,
) => [
  route(getPayOptions, ({ brand }) => books.merchants.of(brand.id)),

  route(listOrders, async ({ viewer, input }) => {
    await unpaid.lapseNeedlessOf(viewer.accountId);
    return views.page({ ...ordersOf(viewer), orderStatus: input.orderStatus }, input);
  }),

  route(getPayStatus, async ({ viewer, input }) =>
    views.one(await followUp.refresh(await views.ownOrder(viewer, input.orderNo))),
  ),

  route(payOrder, async ({ viewer, input: { orderNo, payType } }) => {
    const replaces = await followUp.refresh(await views.ownOrder(viewer, orderNo));
    const choice: unknown = JSON.parse(replaces.choice);
    return views.one(await place(viewer, { kind: replaces.kind, choice, payType, replaces }));
  }),

  route(abandonOrder, async ({ viewer, input }) => {
    await unpaid.abandon(await views.ownOrder(viewer, input.orderNo));
    return views.current(input.orderNo);
  }),

  route(cancelOrder, async ({ viewer, input: { orderNo } }) => {
    await followUp.refresh(await views.ownOrder(viewer, orderNo));
    await unpaid.close(orderNo);
    const order = await views.current(orderNo);
    if (order.paidAt !== null) throw new Refusal('conflict', '订单已支付，不能取消');
    return order;
  }),
];
