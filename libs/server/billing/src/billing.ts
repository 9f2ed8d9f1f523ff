import { accountClosed, type UpToIdentity } from '@tw/server-identity';
import { every, on, type Principal, type Viewer } from '@tw/server-platform';
import { billingMigrations } from './billing.migrations';
import { merchantChecks } from './gateways/merchant-checks';
import { invoiceRoutes } from './invoices/invoices.routes';
import { createReconciler } from './ledger/reconcile';
import { takingsOf } from './ledger/takings';
import { createClosedAccounts } from './orders/closed-accounts';
import { createCounter } from './orders/counter';
import { createFinance } from './orders/finance';
import { financeRoutes } from './orders/finance.routes';
import { createFollowUp } from './orders/follow-up';
import { orderRoutes } from './orders/orders.routes';
import { payNoticeRoutes } from './orders/pay-notices.routes';
import { createPayments } from './orders/payments';
import { createPlacing, type OrderRequest } from './orders/placing';
import { troubleCheck } from './orders/trouble-check';

const sweepMs = 10_000;

export function createBilling(lower: UpToIdentity) {
  const { platform, identity } = lower;
  const counter = createCounter(lower);
  const { books, news, views, unpaid } = counter;
  const { orders, merchants } = books;
  const payments = createPayments(counter);
  const followUp = createFollowUp(counter, payments);
  const place = createPlacing(books, payments, unpaid);
  const closedAccounts = createClosedAccounts(books, unpaid, news);
  const finance = createFinance(counter, payments);
  const reconciler = createReconciler(platform, merchants, books.ledger);

  const latestOf = async (buyer: Principal, orderNo: string) =>
    followUp.refresh(await views.ownOrder(buyer, orderNo));

  identity.beforeOwnClosing(closedAccounts.assertNoOpenTransfer);

  return {
    migrations: billingMigrations,
    prepare: merchants.open,
    checks: [...merchantChecks(platform.brands.ids, merchants), troubleCheck(books)],
    routes: [
      ...orderRoutes(counter, place, followUp),
      ...payNoticeRoutes(books, payments),
      ...invoiceRoutes(books, views),
      ...financeRoutes(finance, reconciler, identity),
    ],
    jobs: [
      payments.job,
      every(sweepMs, 'billing.follow-up', followUp.sweep),
      on(accountClosed, 'billing.close-account', closedAccounts.settle),
    ],

    finance,
    sell: books.catalogue.add,
    ordersStampFor: views.stampFor,
    reconcile: reconciler.ofAll,
    takingsOf: (brand: string, since: number) => takingsOf(books, brand, since),
    takesMoney: (brand: string) => merchants.of(brand).takesMoney,

    /** Orders goods at the price that they quote. Call it outside any transaction. */
    async order(buyer: Viewer, request: Omit<OrderRequest, 'replaces'>, replacedNo?: string) {
      const replaces = replacedNo ? await latestOf(buyer, replacedNo) : undefined;
      return views.one(await place(buyer, { ...request, replaces }));
    },

    statusOf: async (buyer: Principal, orderNo: string) =>
      views.one(await latestOf(buyer, orderNo)),

    personalData: async (userId: number) => ({
      orders: await Promise.all((await orders.placedBy(userId)).map(views.one)),
    }),

    eraseDemoOrders: () => platform.transaction(orders.eraseDemo),
  };
}

export type Billing = ReturnType<typeof createBilling>;
export type UpToBilling = UpToIdentity & { billing: Billing };
