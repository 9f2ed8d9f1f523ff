import type { ReportKind, ReportStatus } from '@tw/contract-reports';
import { keepMailing } from '@tw/server-messaging';
import type { Migration } from '@tw/server-platform';
import { sql, type Generated, type Kysely } from 'kysely';

export interface Tables {
  reports: {
    id: Generated<number>;
    userId: number;
    accountId: number;
    requestKey: string;
    kind: ReportKind;
    subject: string;
    title: string;
    status: ReportStatus;
    email: string | null;
    /** What covers it while it is being made: `bought`, or the month whose allowance does. */
    charge: string | null;
    file: string;
    pages: number | null;
    createdAt: number;
    expiresAt: number;
  };
  /** `used` is of the allowance of `month`. */
  reportAllowances: { accountId: number; month: string; used: number; bought: number };
  /** `pdf` is null where the store held too little. `tries` tells a waiting request that the job has run. */
  reportSamples: {
    brand: string;
    kind: ReportKind;
    day: string;
    pdf: Buffer | null;
    tries: number;
  };
}

export type Db = Kysely<Tables>;

export const reportsMigrations: Migration[] = [
  {
    name: 'reports/001-reports-and-allowances',
    async up({ schema, tableWithId }) {
      await tableWithId('reports')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('requestKey', 'text', (c) => c.notNull())
        .addColumn('kind', 'text', (c) => c.notNull())
        .addColumn('subject', 'text', (c) => c.notNull())
        .addColumn('title', 'text', (c) => c.notNull())
        .addColumn('status', 'text', (c) => c.notNull())
        .addColumn('email', 'text')
        .addColumn('charge', 'text')
        .addColumn('file', 'text', (c) => c.notNull())
        .addColumn('pages', 'integer')
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addColumn('expiresAt', 'bigint', (c) => c.notNull())
        .addUniqueConstraint('reportRequests', ['userId', 'requestKey'])
        .execute();

      await schema
        .createTable('reportAllowances')
        .addColumn('accountId', 'bigint', (c) => c.primaryKey())
        .addColumn('month', 'text', (c) => c.notNull())
        .addColumn('used', 'integer', (c) => c.notNull())
        .addColumn('bought', 'integer', (c) => c.notNull())
        .execute();
    },
  },
  {
    name: 'reports/002-samples',
    up: ({ schema, engine }) =>
      schema
        .createTable('reportSamples')
        .addColumn('brand', 'text', (c) => c.notNull())
        .addColumn('kind', 'text', (c) => c.notNull())
        .addColumn('day', 'text', (c) => c.notNull())
        .addColumn('pdf', engine === 'sqlite' ? 'blob' : 'bytea')
        .addColumn('tries', 'integer', (c) => c.notNull())
        .addPrimaryKeyConstraint('reportSamplesKey', ['brand', 'kind'])
        .execute(),
  },
  keepMailing('reports/003-known-addresses', sql`select user_id, email from reports`),
];
