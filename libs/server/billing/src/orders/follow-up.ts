import { messageOf, Refusal } from '@tw/server-platform';
import { hourMs, minuteMs } from '@tw/vocabulary';
import type { Counter } from './counter';
import type { Order } from './orders.repository';
import type { Payments } from './payments';

const batchSize = 50;
/** A payment begun in an order's last second can finish this much later. */
const graceMs = 15 * minuteMs;
/** Just under the browser's poll, so that many tabs cost the gateway no more than one. */
const askingLimit = { max: 1, windowMs: 2500 };

/** Asks the gateways about orders, because a callback may never come. */
export function createFollowUp({ books, refunds, unpaid, news }: Counter, payments: Payments) {
  const { platform, orders, merchants, withOrder } = books;
  const { clock } = platform;

  const report = (orderNo: string) => (error: unknown) =>
    platform.log.error({ orderNo, cause: messageOf(error) }, 'an order could not be followed up');

  async function collect(order: Order) {
    const payment = await merchants.gatewayFor(order)?.query(order.orderNo);
    if (payment) await payments.receive(payment);
    return Boolean(payment);
  }

  /** True once no money can arrive through a gateway any more. */
  async function isOver(order: Order) {
    const now = clock.now();
    const isExpired = now >= order.expiresAt;
    await (isExpired ? unpaid.lapse(order) : unpaid.lapseIfNeedless(order));
    if (await collect(order)) return true;
    if (order.status === 'WAIT_BUYER_PAY' && !isExpired) return false;
    const isClosed = (await merchants.gatewayFor(order)?.close(order.orderNo)) ?? true;
    return isClosed || now >= order.expiresAt + graceMs;
  }

  function nextTurn({ status, createdAt, refundAskedAt, expiresAt }: Order) {
    const now = clock.now();
    const ageMs = now - (refundAskedAt ?? createdAt);
    const turn = now + Math.round(Math.min(hourMs, Math.max(minuteMs, ageMs / 6)));
    return status === 'WAIT_BUYER_PAY' ? Math.min(turn, Math.max(expiresAt, now + 1)) : turn;
  }

  async function advance(order: Order) {
    if (order.paidAt === null) return isOver(order);
    if (order.status === 'REFUNDING') await refunds.pursue(order);
    else await payments.deliverAtOnce(order.orderNo);
    return false;
  }

  async function followUp(seen: Order) {
    const { orderNo } = seen;
    const isDone = await advance(seen).catch(report(orderNo));
    await withOrder(orderNo, async (order) => {
      if (order.followUpAt === null) return;
      if (order.status === 'DELIVERING' && seen.status === 'DELIVERING' && !order.trouble)
        await news.troubled(order, '已收款，但未能开通。系统每小时重试，原因见服务器日志。');
      const followUpAt = isDone && order.status === 'TRADE_CLOSED' ? null : nextTurn(order);
      await orders.change(orderNo, { followUpAt });
    });
  }

  async function mayAsk(orderNo: string) {
    try {
      await platform.limits.spend(`order-query:${orderNo}`, askingLimit);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  return {
    async sweep() {
      const now = clock.now();
      let due = await orders.due(now, batchSize);
      for (; due.length > 0; due = await orders.due(now, batchSize))
        for (const order of due) {
          if (platform.jobs.stopping.aborted) return;
          await followUp(order);
        }
    },

    /** The order as it stands once the gateway has been asked, for a buyer who is waiting. */
    async refresh(order: Order) {
      const { orderNo, paidAt, followUpAt, url } = order;
      if (paidAt !== null || followUpAt === null) return order;
      await unpaid.lapseIfNeedless(order);
      if (url !== null && (await mayAsk(orderNo))) await collect(order).catch(report(orderNo));
      return orders.get(orderNo);
    },
  };
}

export type FollowUp = ReturnType<typeof createFollowUp>;
