import type { Migration } from '@tw/server-platform';
import type { Generated } from 'kysely';

declare module '@tw/server-platform' {
  interface Tables {
    dictionaryItems: {
      id: Generated<number>;
      dictName: string;
      position: number;
      value: string;
      label: string;
    };
  }
}

export const dictionariesMigrations: Migration[] = [
  {
    name: 'portal/1-tables',
    async up({ tableWithId }) {
      await tableWithId('dictionaryItems')
        .addColumn('dictName', 'text', (column) => column.notNull())
        .addColumn('position', 'integer', (column) => column.notNull())
        .addColumn('value', 'text', (column) => column.notNull())
        .addColumn('label', 'text', (column) => column.notNull())
        .addUniqueConstraint('dictionary_items_value', ['dictName', 'value'])
        .execute();
    },
  },
];
