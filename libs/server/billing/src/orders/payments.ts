import { defineJob, handle, messageOf } from '@tw/server-platform';
import { hourMs } from '@tw/vocabulary';
import type { Payment } from '../gateways/gateway';
import { saleOf } from './books';
import type { Counter } from './counter';

const deliveryJob = defineJob<{ orderNo: string }>('billing.deliver');

export function createPayments({ books, refunds, unpaid, news }: Counter) {
  const { platform, orders, ledger, catalogue, merchants, isClosed, withOrder } = books;

  const grant = (orderNo: string) =>
    withOrder(orderNo, async (order) => {
      if (order.status !== 'DELIVERING') return;
      // A code can outlive its account. Nobody is left to use the goods, so the money goes back.
      if ((await isClosed(order.accountId)) && merchants.gatewayFor(order))
        return refunds.giveBack(order);
      await catalogue.get(order.kind).fulfil(saleOf(order));
      await ledger.append(order, 'grant');
      await orders.change(orderNo, { status: 'TRADE_SUCCESS', followUpAt: null, trouble: null });
      await news.delivered(order);
      return order;
    });

  async function deliver({ orderNo }: { orderNo: string }) {
    const granted = await grant(orderNo);
    // Outside the order's lock, since each of the others takes its own.
    if (granted) await unpaid.lapseRivalsOf(granted);
  }

  /** A closed or expired order counts too: the money has been taken, whatever we thought. */
  const record = ({ orderNo, amountFen, reference, paidAt }: Payment) =>
    withOrder(orderNo, async (order) => {
      if (amountFen !== order.amountFen)
        throw new Error(`${amountFen} fen was paid for order ${orderNo} of ${order.amountFen} fen`);
      if (order.paidAt !== null) return;
      await ledger.append(order, 'payment', { amountFen, reference, at: paidAt });
      await orders.change(orderNo, {
        status: 'DELIVERING',
        paidAt,
        superseded: 0,
        // A job gives up after its last attempt. The follow-up never does.
        followUpAt: platform.clock.now() + hourMs,
      });
      await platform.jobs.enqueue(deliveryJob, { orderNo });
    });

  /** Spares the buyer the wait for a worker. */
  const deliverAtOnce = (orderNo: string) =>
    deliver({ orderNo }).catch((error: unknown) =>
      platform.log.error({ orderNo, cause: messageOf(error) }, 'a paid order waits for its grant'),
    );

  /** The payment commits first, with its job, so neither a crash nor a fault in the goods loses it. */
  async function receive(payment: Payment) {
    await record(payment);
    await deliverAtOnce(payment.orderNo);
  }

  return { record, deliverAtOnce, receive, job: handle(deliveryJob, deliver) };
}

export type Payments = ReturnType<typeof createPayments>;
