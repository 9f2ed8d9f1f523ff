import { minuteMs } from '@tw/vocabulary';
import type { Books } from './books';
import type { Order } from './orders.repository';

/** A buyer who has scanned the code may close the page and only then confirm on the phone. */
const confirmingMs = 3 * minuteMs;

/** A transfer may be on its way already, and its buyer holds a printed quote. */
export const isTransfer = ({ payType }: Order) => payType === 'bankTransfer';

/** The ways in which an unpaid order ends. The follow-up then closes it at the gateway. */
export function createUnpaidOrders({ platform, orders, catalogue, withOrder }: Books) {
  const close = (orderNo: string, { hidden = false, afterMs = 0 } = {}) =>
    withOrder(orderNo, async ({ status }) => {
      if (status !== 'WAIT_BUYER_PAY') return;
      await orders.change(orderNo, {
        status: 'TRADE_CLOSED',
        superseded: Number(hidden),
        followUpAt: platform.clock.now() + afterMs,
      });
    });

  /** Looking at a price makes an order, so only a transfer's is worth a row once it has lapsed. */
  const lapse = (order: Order) => close(order.orderNo, { hidden: !isTransfer(order) });

  async function lapseIfNeedless(order: Order) {
    if (order.status !== 'WAIT_BUYER_PAY') return;
    if ((await catalogue.get(order.kind).isDue?.(JSON.parse(order.item))) === false)
      await lapse(order);
  }

  return {
    close,
    lapse,
    lapseIfNeedless,

    async abandon(order: Order) {
      if (!isTransfer(order)) await close(order.orderNo, { hidden: true, afterMs: confirmingMs });
    },

    async lapseNeedlessOf(accountId: number) {
      for (const order of await orders.unpaidOf(accountId)) await lapseIfNeedless(order);
    },

    /** A code for goods of the same kind, left open in another window, invites a second payment. */
    async lapseRivalsOf({ accountId, kind }: Order) {
      for (const order of await orders.unpaidOf(accountId))
        await (order.kind === kind && !isTransfer(order) ? lapse(order) : lapseIfNeedless(order));
    },
  };
}

export type UnpaidOrders = ReturnType<typeof createUnpaidOrders>;
