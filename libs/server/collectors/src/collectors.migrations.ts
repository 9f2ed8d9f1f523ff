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
    /** What stands against the source, as JSON. Null where only `lastReason` was kept. */
    problems: string | null;
    /** Runs in a row that left a problem. */
    flawedRuns: Generated<number>;
    /** The faults that staff have been told of since it was last well, as JSON. */
    toldFaults: Generated<string>;
    /** When a run last added a notice. */
    lastNewAt: number | null;
    enabledAt: Generated<number>;
  };
  /** Every link that a source's lists have shown. */
  intakeLinks: {
    source: string;
    url: string;
    pass: number;
    /** The list's row, while the page is owed. */
    listed: string | null;
    attempts: Generated<number>;
    /** Why the page is owed. It is set once the row has been stored in the page's place. */
    problem: string | null;
    /** The list that showed it last. */
    list: string | null;
    day: string | null;
    /** Null, and then zero, for a link from before this was kept. */
    foundAt: number | null;
    /** The list's row, while the page may be an open call's. */
    watched: string | null;
    dueAt: number | null;
    /** Of what the page said when it was last read. */
    print: string | null;
  };
  /** What the last reading of each list showed. */
  intakeLists: {
    source: string;
    name: string;
    day: string | null;
    readAt: number;
    /** The site's own count. */
    total: number | null;
    /** It has been read to its end, so the next reading must come to known links. */
    isJoinable: number;
    newestDay: string | null;
    problem: string | null;
    /** The first pass that missed some of it. */
    owedFromPass: number | null;
    /** The next pass goes back for what was missed. */
    retry: number;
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
  {
    name: 'intake/003-owed',
    async up({ schema }) {
      const sources = schema.alterTable('intakeSources');
      await sources.addColumn('problems', 'text').execute();
      await sources.addColumn('flawedRuns', 'integer', (c) => c.notNull().defaultTo(0)).execute();
      await sources.addColumn('toldFaults', 'text', (c) => c.notNull().defaultTo('[]')).execute();

      const links = schema.alterTable('intakeLinks');
      for (const name of ['problem', 'list', 'day', 'watched', 'print'])
        await links.addColumn(name, 'text').execute();
      for (const name of ['foundAt', 'dueAt']) await links.addColumn(name, 'bigint').execute();
      const index = (name: string, column: string) =>
        schema.createIndex(name).on('intakeLinks').columns(['source', column]);
      await index('intakeLinksOfList', 'list').execute();
      await index('intakeLinksOfDay', 'day').execute();
      await index('intakeLinksFound', 'foundAt').execute();
      await index('intakeLinksWatched', 'dueAt')
        .where(sql.ref('watched'), 'is not', null)
        .execute();

      await schema
        .createTable('intakeLists')
        .addColumn('source', 'text', (c) =>
          c.notNull().references('intakeSources.name').onDelete('cascade'),
        )
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('day', 'text')
        .addColumn('readAt', 'bigint', (c) => c.notNull())
        .addColumn('total', 'integer')
        .addColumn('isJoinable', 'integer', (c) => c.notNull())
        .addColumn('newestDay', 'text')
        .addColumn('problem', 'text')
        .addColumn('owedFromPass', 'integer')
        .addColumn('retry', 'integer', (c) => c.notNull())
        .addPrimaryKeyConstraint('intakeListsKey', ['source', 'name'])
        .execute();
    },
  },
];
