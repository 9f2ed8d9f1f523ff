import { messageOf } from '@tw/server-platform';
import { hourMs } from '@tw/vocabulary';
import type { RefundOutcome } from '../gateways/gateway';
import { saleOf, type Books } from './books';
import { financeRefusals } from './finance-refusals';
import type { OrderNews } from './order-news';
import type { Order } from './orders.repository';

// WeChat Pay wants a minute between two requests about one refund.
const firstRetryMs = 70_000;

const refundNoOf = ({ orderNo, refundAttempts }: Order) => `${orderNo}R${refundAttempts}`;

export function createRefunds(books: Books, news: OrderNews) {
  const { platform, orders, ledger, merchants, catalogue, withOrder } = books;

  /** With no gateway, staff have sent the money back by hand, and this only records it. */
  async function ask(order: Order, amountFen: number): Promise<RefundOutcome> {
    const { orderNo, amountFen: paidFen } = order;
    const refund = { orderNo, refundNo: refundNoOf(order), paidFen, amountFen };
    try {
      return (await merchants.gatewayFor(order)?.refund(refund)) ?? { state: 'done' };
    } catch (error) {
      platform.log.error({ orderNo, cause: messageOf(error) }, 'a refund will be asked for again');
      return platform.clock.now() - (order.refundAskedAt ?? 0) < hourMs
        ? { state: 'pending' }
        : { state: 'stuck', reason: `支付渠道一直没有答复这笔退款（${messageOf(error)}）。` };
    }
  }

  async function complete(order: Order, amountFen: number) {
    const at = order.refundAskedAt ?? platform.clock.now();
    await ledger.append(order, 'refund', { amountFen, reference: refundNoOf(order), at });
    if (await ledger.has(order.orderNo, 'grant')) {
      await catalogue.get(order.kind).revoke(saleOf(order));
      await ledger.append(order, 'revocation');
    }
    await orders.change(order.orderNo, { status: 'REFUNDED', followUpAt: null, trouble: null });
    await news.refunded(order, amountFen);
  }

  /** The member keeps the goods until the gateway says that the money has gone back. */
  async function pursue(asked: Order) {
    const amountFen = asked.refundFen ?? asked.amountFen;
    const outcome = await ask(asked, amountFen);
    if (outcome.state === 'pending') return outcome;
    await withOrder(asked.orderNo, async (order) => {
      if (order.status !== 'REFUNDING' || order.refundAttempts !== asked.refundAttempts) return;
      if (outcome.state === 'stuck') return news.troubled(order, outcome.reason);
      if (outcome.state !== 'refused') return complete(order, amountFen);
      const { orderNo, brand } = order;
      const refused = `支付渠道拒绝了退款（${outcome.reason}），款项没有退回。`;
      const isGranted = await ledger.has(orderNo, 'grant');
      // Money for which nothing was granted is still owed, so its delivery comes round again.
      const state = isGranted
        ? ({ status: 'TRADE_SUCCESS', followUpAt: null, trouble: null } as const)
        : ({ status: 'DELIVERING', followUpAt: platform.clock.now() + hourMs } as const);
      await orders.change(orderNo, { ...state, refundFen: null });
      if (isGranted)
        await news.tellFinance(order, `第 ${order.refundAttempts} 次退款未成功`, refused);
      else await news.troubled(order, refused);
      await platform.audit.record({ brand, userId: null }, 'order.refund-refused', {
        orderNo,
        reason: outcome.reason,
      });
    });
    return outcome;
  }

  /** Marks the order first, so that a crash leaves a refund that the follow-up finishes. */
  async function mark(order: Order, refundFen: number) {
    const now = platform.clock.now();
    await orders.change(order.orderNo, {
      status: 'REFUNDING',
      refundFen,
      refundAskedAt: now,
      refundAttempts: order.refundAttempts + 1,
      followUpAt: now + firstRetryMs,
    });
  }

  async function begin(order: Order, refundFen = order.amountFen) {
    if (order.status !== 'TRADE_SUCCESS') throw financeRefusals.notRefundable();
    if (refundFen > order.amountFen) throw financeRefusals.moreThanPaid(order.amountFen);
    await mark(order, refundFen);
    return orders.get(order.orderNo);
  }

  /** For a paid order that cannot be granted. The follow-up asks the gateway. */
  async function giveBack(order: Order) {
    const { orderNo, brand, amountFen } = order;
    await mark(order, amountFen);
    await platform.audit.record({ brand, userId: null }, 'order.give-back', { orderNo });
  }

  return { begin, giveBack, pursue };
}
