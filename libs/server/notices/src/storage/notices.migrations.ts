import type { Migration, MigrationTools } from '@tw/server-platform';
import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder } from 'kysely';
import './care-tables';
import { factReportsMigration } from '../reports/reports.repository';
import { careMigrations } from './care.migrations';
import './tables';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const counter = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

const optional =
  (type: 'text' | 'bigint', ...names: string[]) =>
  (table: CreateTableBuilder<string, string>) =>
    names.reduce((built, name) => built.addColumn(name, type), table);

async function index({ schema }: MigrationTools, table: string, ...indexes: string[][]) {
  for (const columns of indexes)
    await schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

/** Only `integer` makes a key SQLite's row id, and only `bigint` is wide enough in PostgreSQL. */
const keyType = ({ engine }: MigrationTools) => (engine === 'sqlite' ? 'integer' : 'bigint');

async function createRecords(tools: MigrationTools) {
  const { schema, tableWithId, engine, db } = tools;
  await schema
    .createTable('noticeCounters')
    .addColumn('name', 'text', (c) => c.primaryKey())
    .addColumn('last', 'bigint', counter)
    .execute();
  await sql`insert into notice_counters (name) values ('notices'), ('records')`.execute(db);

  await tableWithId('noticeBatches')
    .addColumn('label', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('inputsKey', 'text')
    .addColumn('startedAt', 'bigint', required)
    .$call(optional('bigint', 'finishedAt', 'undoneAt'))
    .addColumn('added', 'integer', counter)
    .addColumn('updated', 'integer', counter)
    .addColumn('unchanged', 'integer', counter)
    .execute();

  await schema
    .createTable('noticeRecords')
    .addColumn('id', keyType(tools), (c) => c.primaryKey())
    .addColumn('noticeId', 'bigint', required)
    .addColumn('batchId', 'bigint', partOf('noticeBatches'))
    .addColumn('collection', 'text', required)
    .addColumn('identity', 'text', required)
    .addColumn('digest', 'text', required)
    .$call(optional('text', 'site', 'url', 'bodyDigest'))
    .addColumn('title', 'text', required)
    .addColumn('publishedAt', 'bigint')
    .addColumn('readerVersion', 'integer', required)
    .addColumn('columns', 'text', required)
    .addColumn('reading', 'text', required)
    .addUniqueConstraint('notice_records_once', ['identity', 'digest'])
    .execute();
  await index(tools, 'noticeRecords', ['noticeId'], ['batchId', 'id']);

  await schema
    .createTable('noticeBodies')
    .addColumn('recordId', keyType(tools), (c) => partOf('noticeRecords')(c).primaryKey())
    .addColumn('format', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('tables', 'text', required)
    .addColumn('evidence', 'text', required)
    .addColumn('raw', engine === 'sqlite' ? 'blob' : 'bytea', required)
    .execute();
}

async function createNotices(tools: MigrationTools) {
  const { schema } = tools;
  await schema
    .createTable('notices')
    .addColumn('id', keyType(tools), (c) => c.primaryKey())
    .addColumn('projectId', 'bigint', required)
    .addColumn('collection', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('kind', 'text', required)
    .$call(optional('text', 'province', 'city', 'county', 'industry', 'workType', 'method'))
    .$call(optional('text', 'projectNo', 'buyer', 'numberKey'))
    .$call(optional('bigint', 'publishedAt', 'countedBudgetFen', 'countedAwardFen'))
    .addColumn('sites', 'text', required)
    .addColumn('leadRecordId', 'bigint', required)
    .addColumn('titleKey', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('storedAt', 'bigint', required)
    .addColumn('round', 'integer', required)
    .addColumn('standing', 'text', required)
    .execute();
  await index(
    tools,
    'notices',
    ['projectId'],
    ['publishedAt'],
    ['titleKey', 'id'],
    ['numberKey', 'id'],
    ['sites', 'province', 'publishedAt', 'storedAt'],
  );

  await schema
    .createTable('noticeFacts')
    .addColumn('noticeId', keyType(tools), (c) => partOf('notices')(c).primaryKey())
    .addColumn('facts', 'text', required)
    .execute();

  await schema
    .createTable('projects')
    .addColumn('id', keyType(tools), (c) => c.primaryKey())
    .addColumn('collection', 'text', required)
    .addColumn('title', 'text', required)
    .$call(optional('text', 'buyer', 'province', 'city'))
    .addColumn('notices', 'integer', required)
    .addColumn('rounds', 'integer', required)
    .$call(optional('bigint', 'firstPublishedAt', 'lastPublishedAt', 'budgetFen', 'awardFen'))
    .execute();
}

async function createOrganisations(tools: MigrationTools) {
  const { schema, tableWithId } = tools;
  await tableWithId('organisations')
    .addColumn('key', 'text', (c) => c.notNull().unique())
    .addColumn('name', 'text', required)
    .execute();

  await schema
    .createTable('noticeParties')
    .addColumn('noticeId', 'bigint', partOf('notices'))
    .addColumn('organisationId', 'bigint', required)
    .addColumn('role', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('offer', 'integer', required)
    .addColumn('members', 'integer', required)
    .$call(optional('text', 'lot', 'rate'))
    .$call(optional('bigint', 'rank', 'priceFen', 'countedFen'))
    .addColumn('countedWin', 'integer', required)
    .execute();
  await index(tools, 'noticeParties', ['noticeId'], ['organisationId', 'role', 'noticeId']);

  await schema
    .createTable('noticeContacts')
    .addColumn('noticeId', 'bigint', partOf('notices'))
    .addColumn('organisationId', 'bigint')
    .addColumn('role', 'text', required)
    .$call(optional('text', 'person', 'phone', 'phoneKey', 'email', 'address'))
    .execute();
  await index(
    tools,
    'noticeContacts',
    ['noticeId'],
    ['organisationId', 'noticeId'],
    ['phoneKey', 'noticeId'],
  );

  await tableWithId('firmRecords')
    .addColumn('batchId', 'bigint', partOf('noticeBatches'))
    .addColumn('organisationId', 'bigint', required)
    .addColumn('identity', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('firm', 'text', required)
    .$call(optional('text', 'name', 'grade', 'category', 'creditGrade'))
    .addColumn('validUntil', 'bigint')
    .addColumn('creditScore', 'double precision')
    .addUniqueConstraint('firm_records_once', ['identity', 'digest'])
    .execute();
  await index(tools, 'firmRecords', ['organisationId'], ['batchId', 'id'], ['name', 'grade']);
}

async function createMarks(tools: MigrationTools) {
  await tools.schema
    .createTable('noticeMarks')
    .addColumn('userId', 'bigint', required)
    .addColumn('mark', 'text', required)
    // No foreign key: a mark waits for a notice that has been taken down.
    .addColumn('noticeId', 'bigint', required)
    .addColumn('at', 'bigint', required)
    .addPrimaryKeyConstraint('notice_marks_once', ['userId', 'mark', 'noticeId'])
    .execute();
  await index(tools, 'noticeMarks', ['noticeId', 'mark']);
}

async function createCare(tools: MigrationTools) {
  const { schema, tableWithId } = tools;
  const decided = (table: string) =>
    tableWithId(table).addColumn('reason', 'text', required).addColumn('at', 'bigint', required);

  await decided('noticeDecisions')
    .addColumn('kind', 'text', required)
    .addColumn('noticeId', 'bigint', required)
    .addColumn('title', 'text', required)
    .addColumn('correction', 'text')
    .$call(optional('bigint', 'keptId', 'reversedAt'))
    .execute();
  await schema
    .createTable('decidedPages')
    .addColumn('identity', 'text', required)
    .addColumn('decisionId', 'bigint', partOf('noticeDecisions'))
    .addColumn('isCopy', 'integer', required)
    .addPrimaryKeyConstraint('decided_pages_once', ['identity', 'decisionId'])
    .execute();
  await index(tools, 'decidedPages', ['decisionId']);

  await decided('organisationAliases')
    .addColumn('key', 'text', (c) => c.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('keptKey', 'text', required)
    .addColumn('keptName', 'text', required)
    .execute();

  await decided('contactErasures')
    .$call(optional('text', 'person', 'phone', 'email'))
    .addColumn('afterRecordId', 'bigint', counter)
    .addColumn('records', 'integer', counter)
    .addColumn('finishedAt', 'bigint')
    .execute();
}

async function createFieldFills({ schema }: MigrationTools) {
  await schema
    .createTable('fieldFills')
    .addColumn('site', 'text', required)
    .addColumn('grouping', 'text', required)
    .addColumn('field', 'text', required)
    .addColumn('notices', 'integer', required)
    .addPrimaryKeyConstraint('field_fills_once', ['site', 'grouping', 'field'])
    .execute();
}

export const noticesMigrations: Migration[] = [
  { name: 'notices/001-batches-records', up: createRecords },
  { name: 'notices/002-notices-projects', up: createNotices },
  { name: 'notices/003-organisations', up: createOrganisations },
  { name: 'notices/004-marks', up: createMarks },
  { name: 'notices/005-care', up: createCare },
  { name: 'notices/006-field-fills', up: createFieldFills },
  ...careMigrations,
  factReportsMigration,
];
