import type { Migration } from '@tw/server-platform';
import type { Generated, Kysely } from 'kysely';

interface Tables {
  dictionaryItems: {
    id: Generated<number>;
    dictName: string;
    position: number;
    value: string;
    label: string;
  };
}

export type Db = Kysely<Tables>;

export const dictionariesMigrations: Migration[] = [
  {
    // Released as one step, whose other parts are in `menus` and `tracking`.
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
