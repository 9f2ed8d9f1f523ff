import { paths } from '@tw/contract';
import type { Messaging } from '@tw/server-messaging';
import { yuanOf } from '../gateways/yuan';
import type { Books } from './books';
import type { Order } from './orders.repository';

/** The buyer may have closed the page long ago, so each outcome is also put in the inbox. */
export function createOrderNews({ orders, isClosed, financeStaffOf }: Books, messaging: Messaging) {
  async function tell(order: Order, topic: string, title: string, body: string) {
    const { orderNo, accountId } = order;
    if (await isClosed(accountId)) return;
    await messaging.send({
      channel: 'inbox',
      key: `${topic}:${orderNo}`,
      topic,
      userId: (await isClosed(order.userId)) ? accountId : order.userId,
      title,
      body: `订单 ${orderNo} ${body}`,
      link: paths.orders,
    });
  }

  async function tellFinance({ orderNo, brand }: Order, title: string, body: string) {
    for (const { userId } of await financeStaffOf(brand))
      await messaging.send({
        channel: 'inbox',
        key: `order-alert:${orderNo}:${userId}:${title}`,
        topic: 'order-alert',
        userId,
        title: `订单 ${orderNo} ${title}`,
        body,
        link: `${paths.officeOrders}?search=${orderNo}`,
      });
  }

  return {
    tellFinance,

    /** Lists the order among those that wait for finance staff, until it is granted or refunded. */
    async troubled(order: Order, trouble: string) {
      await orders.change(order.orderNo, { trouble });
      await tellFinance(order, order.status === 'REFUNDING' ? '退款受阻' : '开通受阻', trouble);
    },

    delivered: (order: Order) =>
      tell(
        order,
        'order-paid',
        `支付成功：${order.title}`,
        `已收款 ${yuanOf(order.amountFen)} 元，可在“我的订单”中申请发票。`,
      ),
    refunded: (order: Order, amountFen: number) =>
      tell(
        order,
        'order-refunded',
        `退款完成：${order.title}`,
        `已退款 ${yuanOf(amountFen)} 元，相应权益已收回。`,
      ),
    invoiced: (order: Order, invoiceNo: string) =>
      tell(order, 'order-invoiced', `发票已开具：${order.title}`, `的发票号码为 ${invoiceNo}。`),
  };
}

export type OrderNews = ReturnType<typeof createOrderNews>;
