import { accountClosed, type Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import {
  every,
  on,
  type Platform,
  type Principal,
  type ServerModule,
  type Viewer,
} from '@tw/server-platform';
import { billingMigrations } from './billing.migrations';
import { merchantChecks } from './gateways/merchant-checks';
import { invoiceRoutes } from './invoices/invoices.routes';
import { createReconciler } from './ledger/reconcile';
import { takingsOf } from './ledger/takings';
import { createBooks } from './orders/books';
import { createClosedAccounts } from './orders/closed-accounts';
import { createFinance } from './orders/finance';
import { financeRoutes } from './orders/finance.routes';
import { createFollowUp } from './orders/follow-up';
import { createOrderNews } from './orders/order-news';
import { createOrderViews } from './orders/order-views';
import { orderRoutes } from './orders/orders.routes';
import { payNoticeRoutes } from './orders/pay-notices.routes';
import { createPayments } from './orders/payments';
import { createPlacing, type OrderRequest } from './orders/placing';
import { createRefunds } from './orders/refunds';
import { troubleCheck } from './orders/trouble-check';
import { createUnpaidOrders } from './orders/unpaid-orders';

interface Dependencies {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
}

const sweepMs = 10_000;

export function createBilling({ platform, messaging, identity }: Dependencies) {
  const books = createBooks(platform, identity);
  const { orders, merchants } = books;
  const news = createOrderNews(books, messaging);
  const views = createOrderViews(books);
  const refunds = createRefunds(books, news);
  const unpaid = createUnpaidOrders(books);
  const payments = createPayments({ books, refunds, unpaid, news });
  const followUp = createFollowUp({ books, payments, refunds, unpaid, news });
  const place = createPlacing(books, payments, unpaid);
  const closedAccounts = createClosedAccounts(books, unpaid, news);
  const finance = createFinance({ books, views, payments, refunds, news });
  const reconciler = createReconciler(platform, merchants, books.ledger);

  const latestOf = async (buyer: Principal, orderNo: string) =>
    followUp.refresh(await views.ownOrder(buyer, orderNo));

  identity.beforeOwnClosing(closedAccounts.assertNoOpenTransfer);

  const module: ServerModule = {
    migrations: billingMigrations,
    prepare: merchants.open,
    checks: [...merchantChecks(platform.brands.ids, merchants), troubleCheck(books)],
    routes: [
      ...orderRoutes({ books, views, place, unpaid, followUp }),
      ...payNoticeRoutes(books, payments),
      ...invoiceRoutes(books, views),
      ...financeRoutes(finance, reconciler, identity),
    ],
    jobs: [
      payments.job,
      every(sweepMs, 'billing.follow-up', followUp.sweep),
      on(accountClosed, 'billing.close-account', closedAccounts.settle),
    ],
  };

  return {
    ...module,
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
