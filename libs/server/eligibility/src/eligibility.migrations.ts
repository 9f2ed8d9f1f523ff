import type { Migration } from '@tw/server-platform';

export interface Tables {
  standings: { accountId: number; standing: string };
}

export const eligibilityMigrations: Migration[] = [
  {
    name: 'eligibility/1-standings',
    async up({ db }) {
      await db.schema
        .createTable('standings')
        .addColumn('accountId', 'bigint', (column) => column.primaryKey())
        .addColumn('standing', 'text', (column) => column.notNull())
        .execute();
    },
  },
];
