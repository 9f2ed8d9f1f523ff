import { randomInt } from 'node:crypto';
import { payTypeLabels, type PayType } from '@tw/contract';
import { messageOf, Refusal, type Viewer } from '@tw/server-platform';
import { dayMs, hourMs, minuteMs, shanghaiDay } from '@tw/vocabulary';
import type { Gateway } from '../gateways/gateway';
import type { Books } from './books';
import type { Order } from './orders.repository';
import type { Payments } from './payments';
import { isTransfer, type UnpaidOrders } from './unpaid-orders';

export interface OrderRequest {
  kind: string;
  choice: unknown;
  /** Left out, the buyer chooses at the checkout. */
  payType?: PayType;
  /** The order that the buyer is moving on from. */
  replaces?: Order;
}

const placingLimit = { max: 60, windowMs: 10 * minuteMs };
const leastTimeToPayMs = 10 * minuteMs;

// The gateways' codes last two hours at most; a firm's transfer needs approvals and working days.
const lifetimeMs = (payType?: PayType) => (payType === 'bankTransfer' ? 15 * dayMs : hourMs);

/** Digits only, since a bank's remark field and a telephone both have to carry it. */
const newOrderNo = (now: number) =>
  shanghaiDay(now).replaceAll('-', '') + String(randomInt(1e12)).padStart(12, '0');

export function createPlacing(books: Books, payments: Payments, unpaid: UnpaidOrders) {
  const { platform, orders, merchants, catalogue } = books;
  const { clock } = platform;

  async function openAt(gateway: Gateway, order: Order, payType: PayType) {
    const { orderNo } = order;
    const { name, origin } = await platform.brands.get(order.brand);
    try {
      const url = await gateway.create({
        orderNo,
        payType,
        origin,
        amountFen: order.amountFen,
        subject: `${name} ${order.title}`.slice(0, 40),
        // A gateway keeps real time, even where a demo replays the past.
        expiresAt: Date.now() + lifetimeMs(payType),
      });
      await orders.change(orderNo, { url });
    } catch (error) {
      platform.log.error({ orderNo, cause: messageOf(error) }, 'the gateway opened no order');
      await unpaid.lapse(order);
      const mode = payTypeLabels[payType];
      throw new Refusal('unavailable', `${mode}暂时不可用，请稍后重试或换一种支付方式`);
    }
  }

  async function open(buyer: Viewer, { kind, choice, payType }: OrderRequest) {
    const goods = catalogue.get(kind);
    const { title, description, amountFen, item } = await goods.quote(
      buyer,
      goods.choice.parse(choice),
    );
    if ((await goods.isDue?.(item)) === false)
      throw new Refusal('conflict', `这份${title}已生成或已删除，无需付款`);
    if (!Number.isSafeInteger(amountFen) || amountFen < 1)
      throw new Refusal('conflict', `${title}暂未定价，无法下单`);

    const now = clock.now();
    const sold = { userId: buyer.userId, kind, item: JSON.stringify(item), amountFen };
    const twin = payType && (await orders.findTwin({ ...sold, payType }, now + leastTimeToPayMs));
    if (twin) return twin.orderNo;

    // Stored before the gateway hears of it, so that no payment can arrive for an unknown order.
    const order = await orders.insert({
      ...sold,
      orderNo: newOrderNo(now),
      brand: buyer.brand,
      accountId: buyer.accountId,
      choice: JSON.stringify(choice),
      title,
      description,
      payType,
      status: 'WAIT_BUYER_PAY',
      createdAt: now,
      expiresAt: now + lifetimeMs(payType),
      followUpAt: now + minuteMs,
    });
    const { orderNo } = order;
    const gateway = merchants.gatewayFor(order);
    if (gateway && payType) await openAt(gateway, order, payType);
    if (payType === 'mock')
      await payments.receive({ orderNo, amountFen, reference: 'mock', paidAt: now });
    return orderNo;
  }

  /** Call it outside any transaction: it talks to the gateway. */
  return async function place(buyer: Viewer, request: OrderRequest): Promise<Order> {
    const { payType, replaces } = request;
    if (payType && !merchants.of(buyer.brand).payTypes.includes(payType))
      throw new Refusal('forbidden', `未开通${payTypeLabels[payType]}，请选择其他支付方式`);
    // Paid a moment before the buyer moved on: a second code would invite a second payment.
    if (replaces && replaces.paidAt !== null) return replaces;

    await platform.limits.spend(`orders:${buyer.userId}`, placingLimit, '下单过于频繁');
    const orderNo = await open(buyer, request);
    if (replaces && replaces.orderNo !== orderNo && !isTransfer(replaces))
      await unpaid.lapse(replaces);
    return orders.get(orderNo);
  };
}

export type Place = ReturnType<typeof createPlacing>;
