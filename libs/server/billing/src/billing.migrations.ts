import type { OrderStatus, PayType } from '@tw/contract';
import type { Migration, MigrationTools } from '@tw/server-platform';
import { sql, type Generated, type Kysely } from 'kysely';

export interface Tables {
  orders: {
    id: Generated<number>;
    orderNo: string;
    brand: string;
    accountId: number;
    userId: number;
    kind: string;
    choice: string;
    item: string;
    title: string;
    description: string;
    amountFen: number;
    payType: PayType | null;
    status: OrderStatus;
    url: string | null;
    /** 1 where the buyer moved on to another order, or never saw this one. */
    superseded: Generated<number>;
    createdAt: number;
    expiresAt: number;
    paidAt: number | null;
    /** When the order is next looked at; null once nothing more can happen to it by itself. */
    followUpAt: number | null;
    refundAttempts: Generated<number>;
    refundFen: number | null;
    refundAskedAt: number | null;
    /** Why a paid order will not move on until finance staff act. */
    trouble: string | null;
  };
  ledgerEntries: {
    id: Generated<number>;
    orderNo: string;
    brand: string;
    type: 'payment' | 'grant' | 'refund' | 'revocation';
    payType: PayType | null;
    amountFen: number;
    reference: string;
    at: number;
    demo: number;
  };
  invoices: {
    orderNo: string;
    type: 'ordinary' | 'special';
    title: string;
    taxNo: string;
    email: string;
    address: string;
    phone: string;
    bankName: string;
    bankAccount: string;
    requestedAt: number;
    invoiceNo: string | null;
  };
}

export type Db = Kysely<Tables>;

/** The database itself refuses to change an entry, or to remove one that is not a demo's. */
const appendOnly = {
  sqlite: [
    sql`create trigger ledger_never_changes before update on ledger_entries
        begin select raise(abort, 'the ledger is append-only'); end`,
    sql`create trigger ledger_never_shrinks before delete on ledger_entries when old.demo = 0
        begin select raise(abort, 'the ledger is append-only'); end`,
  ],
  postgres: [
    sql`create function refuse_ledger_change() returns trigger language plpgsql
        as $$ begin raise exception 'the ledger is append-only'; end $$`,
    sql`create trigger ledger_never_changes before update on ledger_entries
        for each row execute function refuse_ledger_change()`,
    sql`create trigger ledger_never_shrinks before delete on ledger_entries
        for each row when (old.demo = 0) execute function refuse_ledger_change()`,
  ],
};

async function createOrders({ schema, tableWithId }: MigrationTools) {
  await tableWithId('orders')
    .addColumn('orderNo', 'text', (c) => c.notNull().unique())
    .addColumn('brand', 'text', (c) => c.notNull())
    .addColumn('accountId', 'bigint', (c) => c.notNull())
    .addColumn('userId', 'bigint', (c) => c.notNull())
    .addColumn('kind', 'text', (c) => c.notNull())
    .addColumn('choice', 'text', (c) => c.notNull())
    .addColumn('item', 'text', (c) => c.notNull())
    .addColumn('title', 'text', (c) => c.notNull())
    .addColumn('description', 'text', (c) => c.notNull())
    .addColumn('amountFen', 'bigint', (c) => c.notNull())
    .addColumn('payType', 'text')
    .addColumn('status', 'text', (c) => c.notNull())
    .addColumn('url', 'text')
    .addColumn('superseded', 'integer', (c) => c.notNull().defaultTo(0))
    .addColumn('createdAt', 'bigint', (c) => c.notNull())
    .addColumn('expiresAt', 'bigint', (c) => c.notNull())
    .addColumn('paidAt', 'bigint')
    .addColumn('followUpAt', 'bigint')
    .addColumn('refundAttempts', 'integer', (c) => c.notNull().defaultTo(0))
    .addColumn('refundFen', 'bigint')
    .addColumn('refundAskedAt', 'bigint')
    .execute();
  await schema.createIndex('ordersOfAccount').on('orders').column('accountId').execute();
  await schema.createIndex('ordersToFollowUp').on('orders').column('followUpAt').execute();
}

async function createLedger({ schema, tableWithId, db, engine }: MigrationTools) {
  await tableWithId('ledgerEntries')
    .addColumn('orderNo', 'text', (c) => c.notNull())
    .addColumn('brand', 'text', (c) => c.notNull())
    .addColumn('type', 'text', (c) => c.notNull())
    .addColumn('payType', 'text')
    .addColumn('amountFen', 'bigint', (c) => c.notNull())
    .addColumn('reference', 'text', (c) => c.notNull())
    .addColumn('at', 'bigint', (c) => c.notNull())
    .addColumn('demo', 'integer', (c) => c.notNull())
    .addUniqueConstraint('ledgerOnceAnOrder', ['orderNo', 'type'])
    .execute();
  await schema.createIndex('ledgerByTime').on('ledgerEntries').column('at').execute();
  for (const statement of appendOnly[engine]) await statement.execute(db);
}

const createInvoices = ({ schema }: MigrationTools) =>
  schema
    .createTable('invoices')
    .addColumn('orderNo', 'text', (c) => c.primaryKey())
    .addColumn('type', 'text', (c) => c.notNull())
    .addColumn('title', 'text', (c) => c.notNull())
    .addColumn('taxNo', 'text', (c) => c.notNull())
    .addColumn('email', 'text', (c) => c.notNull())
    .addColumn('address', 'text', (c) => c.notNull())
    .addColumn('phone', 'text', (c) => c.notNull())
    .addColumn('bankName', 'text', (c) => c.notNull())
    .addColumn('bankAccount', 'text', (c) => c.notNull())
    .addColumn('requestedAt', 'bigint', (c) => c.notNull())
    .addColumn('invoiceNo', 'text')
    .execute();

export const billingMigrations: Migration[] = [
  { name: 'billing/001-orders', up: createOrders },
  { name: 'billing/002-ledger', up: createLedger },
  { name: 'billing/003-invoices', up: createInvoices },
  {
    name: 'billing/004-order-trouble',
    up: ({ schema }) => schema.alterTable('orders').addColumn('trouble', 'text').execute(),
  },
];
