import type { Migration } from '@tw/server-platform';
import { sql, type Generated, type Kysely } from 'kysely';

export interface Tables {
  apiKeys: {
    id: Generated<number>;
    userId: number;
    name: string;
    prefix: string;
    secretHash: string;
    createdAt: number;
    lastUsedAt: number | null;
  };
  apiUses: { accountId: number; day: string; calls: number };
  /** One row a notice, whose id is the place of its latest change. */
  feedEntries: { id: Generated<number>; noticeId: number };
}

export type Db = Kysely<Tables>;

export const openApiMigrations: Migration[] = [
  {
    name: 'open-api/001-keys-uses-and-feed',
    async up({ schema, db, tableWithId }) {
      await tableWithId('apiKeys')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('prefix', 'text', (c) => c.notNull())
        .addColumn('secretHash', 'text', (c) => c.notNull().unique())
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addColumn('lastUsedAt', 'bigint')
        .execute();
      await schema.createIndex('apiKeysOfUser').on('apiKeys').column('userId').execute();

      await schema
        .createTable('apiUses')
        .addColumn('accountId', 'bigint', (c) => c.notNull())
        .addColumn('day', 'text', (c) => c.notNull())
        .addColumn('calls', 'integer', (c) => c.notNull())
        .addPrimaryKeyConstraint('apiUsesOfDay', ['accountId', 'day'])
        .execute();

      await tableWithId('feedEntries')
        .addColumn('noticeId', 'bigint', (c) => c.notNull().unique())
        .execute();
      await sql`insert into feed_entries (notice_id) select id from notices order by id`.execute(
        db,
      );
    },
  },
];
