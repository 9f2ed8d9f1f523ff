import type { Migration } from '@tw/server-platform';
import { type Generated, sql, type Kysely } from 'kysely';
import type { RunStatus } from './sources/run-outcome';

export interface Tables {
  intakeSources: {
    name: string;
    settings: string;
    enabled: Generated<number>;
    cursor: string | null;
    nextRunAt: Generated<number>;
    leasedUntil: Generated<number>;
    /** Runs in a row that were stopped. */
    failures: Generated<number>;
    lastRunAt: number | null;
    lastSuccessAt: number | null;
    lastStatus: RunStatus | null;
    lastReason: string | null;
    /** When a run last added or updated a notice. */
    lastNewAt: number | null;
    enabledAt: Generated<number>;
  };
  /** Every link that a source's lists have shown. `listed` is the list's row until the notice is stored. */
  intakeLinks: {
    source: string;
    url: string;
    pass: number;
    listed: string | null;
    attempts: Generated<number>;
  };
}

export type Db = Kysely<Tables>;

export const collectorsMigrations: Migration[] = [
  {
    name: 'intake/001-sources-links',
    async up({ schema }) {
      await schema
        .createTable('intakeSources')
        .addColumn('name', 'text', (c) => c.primaryKey())
        .addColumn('settings', 'text', (c) => c.notNull())
        .addColumn('enabled', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('cursor', 'text')
        .addColumn('nextRunAt', 'bigint', (c) => c.notNull().defaultTo(0))
        .addColumn('leasedUntil', 'bigint', (c) => c.notNull().defaultTo(0))
        .addColumn('failures', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('lastRunAt', 'bigint')
        .addColumn('lastSuccessAt', 'bigint')
        .addColumn('lastStatus', 'text')
        .addColumn('lastReason', 'text')
        .execute();

      await schema
        .createTable('intakeLinks')
        .addColumn('source', 'text', (c) =>
          c.notNull().references('intakeSources.name').onDelete('cascade'),
        )
        .addColumn('url', 'text', (c) => c.notNull())
        .addColumn('pass', 'integer', (c) => c.notNull())
        .addColumn('listed', 'text')
        .addColumn('attempts', 'integer', (c) => c.notNull().defaultTo(0))
        .addPrimaryKeyConstraint('intakeLinksKey', ['source', 'url'])
        .execute();
      await schema
        .createIndex('intakeLinksWaiting')
        .on('intakeLinks')
        .columns(['source', 'attempts'])
        .where(sql.ref('listed'), 'is not', null)
        .execute();
    },
  },
  {
    name: 'intake/002-source-health',
    async up({ schema }) {
      const sources = schema.alterTable('intakeSources');
      await sources.addColumn('lastNewAt', 'bigint').execute();
      await sources.addColumn('enabledAt', 'bigint', (c) => c.notNull().defaultTo(0)).execute();
    },
  },
];
