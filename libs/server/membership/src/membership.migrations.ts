import type { Migration } from '@tw/server-platform';
import type { Generated, Kysely } from 'kysely';

export interface Tables {
  levels: {
    id: Generated<number>;
    brand: string;
    rank: number;
    name: string;
    priceFen: number;
    timeRange: number;
    unit: 'year' | 'month';
    rights: string;
  };
  levelGrants: {
    id: Generated<number>;
    accountId: number;
    levelId: number;
    grantedAt: number;
    days: number;
    provinces: string | null;
    key: string | null;
    revokedAt: number | null;
  };
  trialClaims: { numberHash: string; userId: number; claimedAt: number };
  quotaUses: { accountId: number; day: string; quota: string; used: number };
  quotaNotices: { accountId: number; day: string; noticeId: number };
}

export type Db = Kysely<Tables>;

export const membershipMigrations: Migration[] = [
  {
    name: 'membership/001-levels-grants-quotas',
    async up({ schema, tableWithId }) {
      await tableWithId('levels')
        .addColumn('brand', 'text', (c) => c.notNull())
        .addColumn('rank', 'integer', (c) => c.notNull())
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('priceFen', 'bigint', (c) => c.notNull())
        .addColumn('timeRange', 'integer', (c) => c.notNull())
        .addColumn('unit', 'text', (c) => c.notNull())
        .addColumn('rights', 'text', (c) => c.notNull())
        .addUniqueConstraint('levelsOfBrand', ['brand', 'rank'])
        .execute();

      await tableWithId('levelGrants')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('levelId', 'bigint', (c) => c.notNull().references('levels.id'))
        .addColumn('grantedAt', 'bigint', (c) => c.notNull())
        .addColumn('days', 'integer', (c) => c.notNull())
        .addColumn('provinces', 'text')
        .addColumn('key', 'text', (c) => c.unique())
        .addColumn('revokedAt', 'bigint')
        .execute();
      await schema
        .createIndex('levelGrantsOfAccount')
        .on('levelGrants')
        .column('accountId')
        .execute();

      await schema
        .createTable('quotaUses')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('day', 'text', (c) => c.notNull())
        .addColumn('quota', 'text', (c) => c.notNull())
        .addColumn('used', 'integer', (c) => c.notNull())
        .addPrimaryKeyConstraint('quotaUsesKey', ['accountId', 'day', 'quota'])
        .execute();

      await schema
        .createTable('quotaNotices')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('day', 'text', (c) => c.notNull())
        .addColumn('noticeId', 'bigint', (c) => c.notNull())
        .addPrimaryKeyConstraint('quotaNoticesKey', ['accountId', 'day', 'noticeId'])
        .execute();
    },
  },
  {
    name: 'membership/002-trial-claims',
    up: ({ schema }) =>
      schema
        .createTable('trialClaims')
        .addColumn('numberHash', 'text', (c) => c.primaryKey())
        // A closed account keeps its row in `users`. Only clearing a demo removes one.
        .addColumn('userId', 'bigint', (c) =>
          c.notNull().references('users.id').onDelete('cascade'),
        )
        .addColumn('claimedAt', 'bigint', (c) => c.notNull())
        .execute(),
  },
];
