import type { Migration } from '@tw/server-platform';
import type { Generated, Kysely } from 'kysely';

export interface Tables {
  buyPoints: {
    id: Generated<number>;
    userId: number;
    brand: string;
    kind: 'button' | 'entrance' | 'keywords' | 'report';
    recordCode: number | null;
    name: string;
    /** Where it was clicked, or a subscription's keywords as JSON. */
    detail: string | null;
    createdAt: number;
  };
}

export type Db = Kysely<Tables>;

export const trackingMigrations: Migration[] = [
  {
    // Released as one step, whose other parts are in `menus` and `dictionaries`.
    name: 'portal/1-tables',
    async up({ schema, tableWithId }) {
      await tableWithId('buyPoints')
        .addColumn('userId', 'bigint', (column) => column.notNull())
        .addColumn('brand', 'text', (column) => column.notNull())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('recordCode', 'integer')
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('detail', 'text')
        .addColumn('createdAt', 'bigint', (column) => column.notNull())
        .execute();
      await schema.createIndex('buy_points_user').on('buyPoints').column('userId').execute();
      await schema.createIndex('buy_points_time').on('buyPoints').column('createdAt').execute();
    },
  },
];
