import type { ForecastBasis, ForecastSource } from '@tw/contract-insight';
import type { Migration } from '@tw/server-platform';
import type { Industry } from '@tw/vocabulary';
import type { Kysely } from 'kysely';

export interface ForecastRow {
  /** The notice that it starts from. */
  id: number;
  projectId: number;
  source: ForecastSource;
  title: string;
  titleKey: string;
  province: string | null;
  city: string | null;
  industry: Industry | null;
  buyer: string | null;
  amountFen: number | null;
  publishedAt: number;
  fromDay: string;
  toDay: string;
  basis: ForecastBasis;
  quote: string | null;
  /** The notice that holds the quote. */
  quotedId: number;
  contractEndsOn: string | null;
  /** The first notice to show that the expected procurement has begun. */
  followedBy: number | null;
}

export interface Tables {
  insightBlocks: {
    block: number;
    /** Grows whenever one of the block's notices changes. */
    version: number;
    /** The stamp at which `packed` and the block's forecasts were derived. */
    derivedStamp: string | null;
  };
  insightPackedBlocks: { block: number; stamp: string; packed: Buffer };
  forecasts: ForecastRow;
}

export type Db = Kysely<Tables>;

const forecastIndexes = [['followedBy', 'toDay'], ['projectId'], ['titleKey']];

export const insightMigrations: Migration[] = [
  {
    name: 'insight/001-blocks-and-forecasts',
    async up({ schema, engine }) {
      await schema
        .createTable('insightBlocks')
        .addColumn('block', 'integer', (c) => c.primaryKey())
        .addColumn('version', 'bigint', (c) => c.notNull())
        .addColumn('derivedStamp', 'text')
        .execute();

      await schema
        .createTable('insightPackedBlocks')
        .addColumn('block', 'integer', (c) => c.primaryKey())
        .addColumn('stamp', 'text', (c) => c.notNull())
        .addColumn('packed', engine === 'sqlite' ? 'blob' : 'bytea', (c) => c.notNull())
        .execute();

      await schema
        .createTable('forecasts')
        .addColumn('id', 'bigint', (c) => c.primaryKey())
        .addColumn('projectId', 'bigint', (c) => c.notNull())
        .addColumn('source', 'text', (c) => c.notNull())
        .addColumn('title', 'text', (c) => c.notNull())
        .addColumn('titleKey', 'text', (c) => c.notNull())
        .addColumn('province', 'text')
        .addColumn('city', 'text')
        .addColumn('industry', 'text')
        .addColumn('buyer', 'text')
        .addColumn('amountFen', 'bigint')
        .addColumn('publishedAt', 'bigint', (c) => c.notNull())
        .addColumn('fromDay', 'text', (c) => c.notNull())
        .addColumn('toDay', 'text', (c) => c.notNull())
        .addColumn('basis', 'text', (c) => c.notNull())
        .addColumn('quote', 'text')
        .addColumn('quotedId', 'bigint', (c) => c.notNull())
        .addColumn('contractEndsOn', 'text')
        .addColumn('followedBy', 'bigint')
        .execute();
      for (const columns of forecastIndexes)
        await schema
          .createIndex(`forecasts_by_${columns[0]}`)
          .on('forecasts')
          .columns(columns)
          .execute();
    },
  },
];
