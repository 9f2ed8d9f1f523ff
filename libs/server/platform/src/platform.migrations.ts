import type { Migration } from './database/migrations';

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
