import type { Migration } from '@tw/server-platform';
import type { Right } from '@tw/vocabulary';
import type { Generated, Kysely } from 'kysely';

interface Tables {
  menus: {
    id: Generated<number>;
    brand: string;
    parentId: number | null;
    position: number;
    title: string;
    path: string | null;
    hopUrl: string | null;
    icon: string | null;
    neededRight: Right | null;
    isNew: number;
    hidden: number;
  };
}

export type Db = Kysely<Tables>;

export const menusMigrations: Migration[] = [
  {
    // Released as one step, whose other parts are in `dictionaries` and `tracking`.
    name: 'portal/1-tables',
    async up({ tableWithId }) {
      await tableWithId('menus')
        .addColumn('brand', 'text', (column) => column.notNull())
        .addColumn('parentId', 'bigint', (column) =>
          column.references('menus.id').onDelete('cascade'),
        )
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('path', 'text')
        .addColumn('hopUrl', 'text')
        .addColumn('icon', 'text')
        .addColumn('neededRight', 'text')
        .addColumn('isNew', 'integer', (column) => column.notNull())
        .addColumn('hidden', 'integer', (column) => column.notNull())
        .addUniqueConstraint('menus_brand_path', ['brand', 'path'])
        .execute();
    },
  },
];
