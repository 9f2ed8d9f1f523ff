import type { ExportFormat } from '@tw/contract';
import type { ExportStatus } from '@tw/contract-exports';
import { keepMailing } from '@tw/server-messaging';
import type { Migration } from '@tw/server-platform';
import { sql, type Generated, type Kysely } from 'kysely';

export interface Tables {
  exportDrafts: { id: Generated<number>; userId: number; source: string; createdAt: number };
  exportTasks: {
    /** The id of its draft, so that a draft is placed once. */
    id: number;
    userId: number;
    title: string;
    status: ExportStatus;
    format: ExportFormat;
    fields: string;
    email: string | null;
    rows: number;
    written: Generated<number>;
    /** What was taken to cover the rows, while the export is under way. */
    charge: string | null;
    file: string;
    createdAt: number;
    expiresAt: number | null;
    noticeIds: string;
  };
  exportBoughtRows: { accountId: number; rows: number };
  exportTemplates: { id: Generated<number>; userId: number; name: string; fields: string };
}

export type Db = Kysely<Tables>;

export const exportsMigrations: Migration[] = [
  {
    name: 'exports/001-tasks-and-templates',
    async up({ schema, tableWithId }) {
      await tableWithId('exportDrafts')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('source', 'text', (c) => c.notNull())
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .execute();

      await schema
        .createTable('exportTasks')
        .addColumn('id', 'bigint', (c) => c.primaryKey())
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('title', 'text', (c) => c.notNull())
        .addColumn('status', 'text', (c) => c.notNull())
        .addColumn('format', 'text', (c) => c.notNull())
        .addColumn('fields', 'text', (c) => c.notNull())
        .addColumn('email', 'text')
        .addColumn('rows', 'integer', (c) => c.notNull())
        .addColumn('written', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('charge', 'text')
        .addColumn('file', 'text', (c) => c.notNull())
        .addColumn('createdAt', 'bigint', (c) => c.notNull())
        .addColumn('expiresAt', 'bigint')
        .addColumn('noticeIds', 'text', (c) => c.notNull())
        .execute();
      await schema
        .createIndex('exportTasksOfUser')
        .on('exportTasks')
        .columns(['userId', 'id'])
        .execute();

      await schema
        .createTable('exportBoughtRows')
        .addColumn('accountId', 'bigint', (c) => c.primaryKey())
        .addColumn('rows', 'integer', (c) => c.notNull())
        .execute();

      await tableWithId('exportTemplates')
        .addColumn('userId', 'bigint', (c) => c.notNull())
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('fields', 'text', (c) => c.notNull())
        .addUniqueConstraint('exportTemplateNames', ['userId', 'name'])
        .execute();
    },
  },
  keepMailing('exports/002-known-addresses', sql`select user_id, email from export_tasks`),
];
