import { Refusal } from '@tw/server-platform';
import { yuanOf } from '../gateways/yuan';
import type { Books } from './books';
import type { OrderNews } from './order-news';
import { isTransfer, type UnpaidOrders } from './unpaid-orders';

export const createClosedAccounts = (
  { orders, invoices }: Books,
  unpaid: UnpaidOrders,
  news: OrderNews,
) => ({
  /** Only the member knows whether the money has left their bank. */
  async assertNoOpenTransfer(accountId: number) {
    const open = (await orders.unpaidOf(accountId)).find(isTransfer);
    if (open)
      throw new Refusal(
        'conflict',
        `对公转账订单 ${open.orderNo}（${yuanOf(open.amountFen)} 元）还在等待到账。已汇款的，请先联系客服；未汇款的，请在“我的订单”中取消后再注销。`,
      );
  },

  /** Orders and the ledger are accounting records, and outlive the account. */
  async settle({ userId }: { userId: number }) {
    for (const order of await orders.unpaidOf(userId)) {
      if (isTransfer(order))
        await news.tellFinance(
          order,
          '的账号已注销',
          `这笔 ${yuanOf(order.amountFen)} 元的对公转账尚未确认。如果款项到账，请原路退回。`,
        );
      await unpaid.lapse(order);
    }
    await invoices.eraseContacts(userId);
  },
});
