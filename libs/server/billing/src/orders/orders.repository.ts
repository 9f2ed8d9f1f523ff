import type { OrderStatus, PayType } from '@tw/contract';
import { holds, pageOf, sliceOf } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../billing.migrations';

export type Order = Selectable<Tables['orders']>;

export interface OrderFilter {
  brand?: string;
  accountId?: number;
  userId?: number;
  orderStatus?: OrderStatus;
  payType?: PayType;
  awaitingInvoice?: boolean;
  troubled?: boolean;
  numberHolds?: string;
}

export function createOrdersRepository(db: Db) {
  const orders = db.selectFrom('orders').selectAll();

  function listed({
    brand,
    accountId,
    userId,
    orderStatus,
    payType,
    awaitingInvoice,
    troubled,
    numberHolds,
  }: OrderFilter) {
    const unissued = db.selectFrom('invoices').select('orderNo').where('invoiceNo', 'is', null);
    return db
      .selectFrom('orders')
      .where('superseded', '=', 0)
      .where((eb) => eb.and({ brand, accountId, userId, payType, status: orderStatus }))
      .$if(!!numberHolds, (query) =>
        query.where(({ ref }) => holds(ref('orderNo'), numberHolds ?? '')),
      )
      .$if(troubled === true, (query) => query.where('trouble', 'is not', null))
      .$if(awaitingInvoice === true, (query) =>
        query.where('status', '=', 'TRADE_SUCCESS').where('orderNo', 'in', unissued),
      );
  }

  return {
    find: (orderNo: string) => orders.where('orderNo', '=', orderNo).executeTakeFirst(),
    get: (orderNo: string) => orders.where('orderNo', '=', orderNo).executeTakeFirstOrThrow(),

    insert: (order: Insertable<Tables['orders']>) =>
      db.insertInto('orders').values(order).returningAll().executeTakeFirstOrThrow(),

    async change(orderNo: string, changes: Updateable<Tables['orders']>) {
      await db.updateTable('orders').set(changes).where('orderNo', '=', orderNo).execute();
    },

    /** An unpaid order for the same thing in the same mode, which is still good at `goodAt`. */
    findTwin: (
      like: Pick<Order, 'userId' | 'kind' | 'item' | 'amountFen'> & { payType: PayType },
      goodAt: number,
    ) =>
      orders
        .where((eb) => eb.and(like))
        .where('status', '=', 'WAIT_BUYER_PAY')
        .where('expiresAt', '>', goodAt)
        .$if(like.payType !== 'bankTransfer', (query) => query.where('url', 'is not', null))
        .executeTakeFirst(),

    unpaidOf: (accountId: number) =>
      orders.where('accountId', '=', accountId).where('status', '=', 'WAIT_BUYER_PAY').execute(),

    due: (now: number, limit: number) =>
      orders.where('followUpAt', '<=', now).orderBy('followUpAt').limit(limit).execute(),

    page: (filter: OrderFilter, paging: Paging) =>
      pageOf(listed(filter).selectAll().orderBy('id', 'desc'), sliceOf(paging)),

    /** How many of the paid orders and the transfers are in each status, and how many invoiced. */
    tally: (filter: OrderFilter) =>
      listed(filter)
        .where(({ or, eb }) =>
          or([eb('paidAt', 'is not', null), eb('payType', '=', 'bankTransfer')]),
        )
        .leftJoin('invoices', 'invoices.orderNo', 'orders.orderNo')
        .select(({ fn }) => [
          'status',
          fn.countAll().as('all'),
          fn.count('invoiceNo').as('invoiced'),
        ])
        .groupBy('status')
        .orderBy('status')
        .execute(),

    /** Hidden ones too: whoever walked away from a code had come as far as an order. */
    placedSince: (brand: string, since: number) =>
      db
        .selectFrom('orders')
        .select(['userId', 'kind', 'paidAt'])
        .where('brand', '=', brand)
        .where('createdAt', '>=', since)
        .execute(),

    placedBy: (userId: number) => listed({ userId }).selectAll().orderBy('id').execute(),

    async eraseDemo() {
      await db.deleteFrom('ledgerEntries').where('demo', '=', 1).execute();
      const onLedger = db.selectFrom('ledgerEntries').select('orderNo');
      for (const table of ['invoices', 'orders'] as const)
        await db.deleteFrom(table).where('orderNo', 'not in', onLedger).execute();
    },
  };
}
