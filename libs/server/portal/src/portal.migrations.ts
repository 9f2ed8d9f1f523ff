import type { Right } from '@tw/contract';
import type { Migration } from '@tw/server-platform';
import type { Generated } from 'kysely';

declare module '@tw/server-platform' {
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
    dictionaryItems: {
      id: Generated<number>;
      dictName: string;
      position: number;
      value: string;
      label: string;
    };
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
}

export const portalMigrations: Migration[] = [
  {
    name: 'portal/1-tables',
    async up({ schema, tableWithId }) {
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

      await tableWithId('dictionaryItems')
        .addColumn('dictName', 'text', (column) => column.notNull())
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('value', 'text', (column) => column.notNull())
        .addColumn('label', 'text', (column) => column.notNull())
        .addUniqueConstraint('dictionary_items_value', ['dictName', 'value'])
        .execute();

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
