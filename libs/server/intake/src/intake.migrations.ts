import type { UploadStatus } from '@tw/contract-intake';
import type { Migration } from '@tw/server-platform';
import type { Generated, Kysely } from 'kysely';

export interface Tables {
  intakeUploads: {
    id: Generated<number>;
    name: string;
    bytes: number;
    at: number;
    /** Null once it has been imported. */
    file: string | null;
    status: Exclude<UploadStatus, 'undone'>;
    choices: string;
    revision: Generated<number>;
    rowsDone: Generated<number>;
    report: string | null;
    rejectedFile: string | null;
    batchId: number | null;
    error: string | null;
  };
}

export type Db = Kysely<Tables>;

export const intakeMigrations: Migration[] = [
  {
    name: 'intake/003-uploads',
    async up({ tableWithId }) {
      await tableWithId('intakeUploads')
        .addColumn('name', 'text', (c) => c.notNull())
        .addColumn('bytes', 'bigint', (c) => c.notNull())
        .addColumn('at', 'bigint', (c) => c.notNull())
        .addColumn('file', 'text')
        .addColumn('status', 'text', (c) => c.notNull())
        .addColumn('choices', 'text', (c) => c.notNull())
        .addColumn('revision', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('rowsDone', 'integer', (c) => c.notNull().defaultTo(0))
        .addColumn('report', 'text')
        .addColumn('rejectedFile', 'text')
        .addColumn('batchId', 'bigint')
        .addColumn('error', 'text')
        .execute();
    },
  },
];
