import type { Generated, Kysely } from 'kysely';
import type { Migration } from './database/migrations';

export interface Tables {
  migrations: { name: string; appliedAt: number };
  settings: { key: string; value: string };
  jobs: {
    id: Generated<number>;
    name: string;
    payload: string;
    key: string | null;
    runAt: number;
    attempts: Generated<number>;
    leasedUntil: Generated<number>;
    failedAt: number | null;
    lastError: string | null;
  };
  rateLimits: { key: string; used: number; resetsAt: number };
  auditEntries: {
    id: Generated<number>;
    at: number;
    brand: string;
    actorId: number | null;
    action: string;
    detail: string;
  };
}

export type Db = Kysely<Tables>;

export const platformMigrations: Migration[] = [
  {
    name: 'platform/001-settings-jobs-limits-audit',
    async up({ schema, tableWithId }) {
      await schema
        .createTable('settings')
        .addColumn('key', 'text', (c) => c.primaryKey())
        .addColumn('value', 'text', (c) => c.notNull())
        .execute();

      await tableWithId('jobs')
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('payload', 'text', (c) => c.notNull())
        .addColumn('key', 'text', (c) => c.unique())
        .addColumn('runAt', 'bigint', (c) => c.notNull())
        .addColumn('attempts', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('leasedUntil', 'bigint', (c) => c.notNull().defaultTo(0))
        .addColumn('failedAt', 'bigint')
        .addColumn('lastError', 'text')
        .execute();
      await schema.createIndex('jobsDue').on('jobs').columns(['runAt', 'id']).execute();
      await schema.createIndex('jobsByName').on('jobs').columns(['name', 'runAt', 'id']).execute();

      await schema
        .createTable('rateLimits')
        .addColumn('key', 'text', (c) => c.primaryKey())
        .addColumn('used', 'integer', (c) => c.notNull())
        .addColumn('resetsAt', 'bigint', (c) => c.notNull())
        .execute();

      await tableWithId('auditEntries')
        .addColumn('at', 'bigint', (c) => c.notNull())
        .addColumn('brand', 'text', (c) => c.notNull())
        .addColumn('actorId', 'bigint')
        .addColumn('action', 'text', (c) => c.notNull())
        .addColumn('detail', 'text', (c) => c.notNull())
        .execute();
    },
  },
];
