import type { confirmTransfer, InputOf, issueInvoice, refundOrder } from '@tw/contract';
import { correctionsOf } from '../invoices/corrections';
import { noSuchOrder } from './books';
import type { Counter } from './counter';
import { financeRefusals } from './finance-refusals';
import type { Payments } from './payments';

/** Staff of a brand, or the operator at the command line. */
interface Clerk {
  brand: string;
}

/** One spelling, so that a reference typed another way cannot pay for a second order. */
const plainReference = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toUpperCase();

/** What staff do with orders. */
export function createFinance({ books, views, refunds, news }: Counter, payments: Payments) {
  const { platform, orders, ledger, invoices, isClosed, withOrder } = books;

  async function assertOfBrand({ brand }: Clerk, orderNo: string) {
    if ((await orders.find(orderNo))?.brand !== brand) throw noSuchOrder();
  }

  return {
    list: views.page,

    async find(orderNo: string) {
      const order = await orders.find(orderNo);
      if (!order) return undefined;
      const { brand, accountId, trouble } = order;
      return {
        ...(await views.one(order)),
        brand,
        accountId,
        trouble,
        ledger: await ledger.of([orderNo]),
      };
    },

    async confirmTransfer(clerk: Clerk, input: InputOf<typeof confirmTransfer>) {
      const { orderNo, amountFen } = input;
      const reference = plainReference(input.reference);
      await assertOfBrand(clerk, orderNo);
      await withOrder(orderNo, async (order) => {
        if (order.payType !== 'bankTransfer') throw financeRefusals.notATransfer();
        if (amountFen !== order.amountFen) throw financeRefusals.otherAmount(order.amountFen);
        if (order.paidAt !== null) throw financeRefusals.confirmedBefore();
        if (await isClosed(order.accountId)) throw financeRefusals.accountClosed();
        await platform.exclusively(`transfer:${reference}`, async () => {
          const earlier = await ledger.transferWith(reference);
          if (earlier) throw financeRefusals.referenceUsed(earlier.orderNo);
          await payments.record({ orderNo, amountFen, reference, paidAt: platform.clock.now() });
        });
      });
      await payments.deliverAtOnce(orderNo);
      return views.current(orderNo);
    },

    async refund(clerk: Clerk, input: InputOf<typeof refundOrder>) {
      await assertOfBrand(clerk, input.orderNo);
      const begun = await withOrder(input.orderNo, (order) =>
        refunds.begin(order, input.amountFen),
      );
      const outcome = await refunds.pursue(begun);
      if (outcome.state === 'refused') throw financeRefusals.byGateway(outcome.reason);
      return views.current(input.orderNo);
    },

    async issueInvoice(clerk: Clerk, input: InputOf<typeof issueInvoice>) {
      const { orderNo, invoiceNo, seen } = input;
      await assertOfBrand(clerk, orderNo);
      await withOrder(orderNo, async (order) => {
        const request = await invoices.find(orderNo);
        if (!request || request.invoiceNo !== null || order.status !== 'TRADE_SUCCESS')
          throw financeRefusals.noInvoiceRequest();
        const corrected = seen ? correctionsOf(seen, request) : [];
        if (corrected.length > 0) throw financeRefusals.requestCorrected(corrected);
        await invoices.issue(orderNo, invoiceNo);
        await news.invoiced(order, invoiceNo);
      });
      return views.current(orderNo);
    },
  };
}

export type Finance = ReturnType<typeof createFinance>;
