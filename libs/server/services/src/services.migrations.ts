import type {
  RequestSide,
  RequestStatus,
  ServiceKind,
  TenderStatus,
  TenderType,
} from '@tw/contract-services';
import type { Migration, MigrationTools } from '@tw/server-platform';
import type { ColumnDefinitionBuilder, Generated, Kysely } from 'kysely';

type Json = string;

export interface Tables {
  serviceRequests: {
    id: Generated<number>;
    brand: string;
    accountId: number;
    /** Null once a sub-account is closed: the emptied row still counts against the allowance. */
    userId: number | null;
    service: ServiceKind;
    answers: Json;
    status: RequestStatus;
    lastSide: RequestSide;
    createdAt: number;
    updatedAt: number;
  };
  serviceEntries: {
    id: Generated<number>;
    requestId: number;
    side: RequestSide;
    authorId: number;
    status: RequestStatus | null;
    text: string;
    at: number;
  };
  serviceAttachments: {
    id: Generated<number>;
    uploaderId: number;
    /** Null until it is sent. */
    entryId: number | null;
    name: string;
    size: number;
    file: string;
    createdAt: number;
  };
  memberTenders: {
    id: Generated<number>;
    brand: string;
    userId: number;
    type: TenderType;
    status: TenderStatus;
    answers: Json;
    published: Json | null;
    reason: string | null;
    revision: number;
    createdAt: number;
    updatedAt: number;
  };
  /** One batch, of one record, for each notice that a tender has given. */
  tenderPublications: {
    batchId: number;
    tenderId: number;
    kind: 'tender' | 'amendment' | 'failed';
  };
  entrustmentReplies: {
    id: Generated<number>;
    tenderId: number;
    userId: number;
    answers: Json;
    updatedAt: number;
  };
}

export type Db = Kysely<Tables>;

const required = (column: ColumnDefinitionBuilder) => column.notNull();

async function addIndexes(
  { schema }: MigrationTools,
  indexes: [table: string, ...columns: string[]][],
) {
  for (const [table, ...columns] of indexes)
    await schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

export const servicesMigrations: Migration[] = [
  {
    name: 'services/001-requests',
    async up(tools) {
      await tools
        .tableWithId('serviceRequests')
        .addColumn('brand', 'text', required)
        .addColumn('accountId', 'bigint', required)
        .addColumn('userId', 'bigint')
        .addColumn('service', 'text', required)
        .addColumn('answers', 'text', required)
        .addColumn('status', 'text', required)
        .addColumn('lastSide', 'text', required)
        .addColumn('createdAt', 'bigint', required)
        .addColumn('updatedAt', 'bigint', required)
        .execute();
      await tools
        .tableWithId('serviceEntries')
        .addColumn('requestId', 'bigint', required)
        .addColumn('side', 'text', required)
        .addColumn('authorId', 'bigint', required)
        .addColumn('status', 'text')
        .addColumn('text', 'text', required)
        .addColumn('at', 'bigint', required)
        .execute();
      await tools
        .tableWithId('serviceAttachments')
        .addColumn('uploaderId', 'bigint', required)
        .addColumn('entryId', 'bigint')
        .addColumn('name', 'text', required)
        .addColumn('size', 'integer', required)
        .addColumn('file', 'text', required)
        .addColumn('createdAt', 'bigint', required)
        .execute();
      await addIndexes(tools, [
        ['serviceRequests', 'userId'],
        ['serviceRequests', 'accountId', 'createdAt'],
        ['serviceRequests', 'brand', 'status'],
        ['serviceEntries', 'requestId'],
        ['serviceAttachments', 'entryId'],
      ]);
    },
  },
  {
    name: 'services/002-tenders',
    async up(tools) {
      await tools
        .tableWithId('memberTenders')
        .addColumn('brand', 'text', required)
        .addColumn('userId', 'bigint', required)
        .addColumn('type', 'text', required)
        .addColumn('status', 'text', required)
        .addColumn('answers', 'text', required)
        .addColumn('published', 'text')
        .addColumn('reason', 'text')
        .addColumn('revision', 'integer', required)
        .addColumn('createdAt', 'bigint', required)
        .addColumn('updatedAt', 'bigint', required)
        .execute();
      await tools.schema
        .createTable('tenderPublications')
        .addColumn('batchId', 'bigint', (column) => column.primaryKey())
        .addColumn('tenderId', 'bigint', required)
        .addColumn('kind', 'text', required)
        .execute();
      await tools
        .tableWithId('entrustmentReplies')
        .addColumn('tenderId', 'bigint', required)
        .addColumn('userId', 'bigint', required)
        .addColumn('answers', 'text', required)
        .addColumn('updatedAt', 'bigint', required)
        .addUniqueConstraint('oneReplyEach', ['tenderId', 'userId'])
        .execute();
      await addIndexes(tools, [
        ['memberTenders', 'userId'],
        ['memberTenders', 'brand', 'status'],
        ['tenderPublications', 'tenderId'],
        ['entrustmentReplies', 'userId'],
      ]);
    },
  },
];
