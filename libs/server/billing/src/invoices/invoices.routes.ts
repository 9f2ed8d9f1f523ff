import { requestInvoice } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import type { Books } from '../orders/books';
import type { OrderViews } from '../orders/order-views';

export const invoiceRoutes = ({ platform, invoices, withOrder }: Books, views: OrderViews) => [
  route(
    requestInvoice,
    async ({ viewer, input }) => {
      const { orderNo } = await views.ownOrder(viewer, input.orderNo);
      await withOrder(orderNo, async ({ status }) => {
        if (status !== 'TRADE_SUCCESS')
          throw new Refusal('conflict', '只有已完成的订单可以申请发票');
        if ((await invoices.find(orderNo))?.invoiceNo)
          throw new Refusal('conflict', '发票已开具，如需更改请联系客服');
        await invoices.save({ ...input, requestedAt: platform.clock.now() });
      });
      return views.current(orderNo);
    },
    async ({ viewer, input }) =>
      invoices.find((await views.ownOrder(viewer, input.orderNo)).orderNo),
  ),
];
