import { inChunks, type Migration, type MigrationTools } from '@tw/server-platform';
import { sql, type ColumnDefinitionBuilder, type Kysely, type SqlBool } from 'kysely';
import { keptOf } from '../erasures/prints';
import { rowKeyOf } from '../records/statement';
import type { Db } from './tables';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const typed = (db: Kysely<unknown>) => db as Db;

/** Leaves to the worker what is too slow for a migration, or needs today's rules. */
async function leaveJobs(db: Db, name: string, payloads: unknown[]) {
  for (const payload of payloads)
    await db
      .withTables<{ jobs: { name: string; payload: string; runAt: number } }>()
      .insertInto('jobs')
      .values({ name, payload: JSON.stringify(payload), runAt: 0 })
      .execute();
}

async function keyLinklessRows(db: Db) {
  for (let afterId: number | undefined = 0; afterId !== undefined;) {
    const query = db
      .selectFrom('noticeRecords')
      .select(['id', 'collection', 'title', 'bodyDigest', 'columns'])
      .where('url', 'is', null)
      .orderBy('id')
      .limit(1000);
    const rows: Awaited<ReturnType<typeof query.execute>> = await query
      .where('id', '>', afterId)
      .execute();
    for (const row of rows) {
      const rowKey = rowKeyOf({ ...row, columns: JSON.parse(row.columns) });
      await db.updateTable('noticeRecords').set({ rowKey }).where('id', '=', row.id).execute();
    }
    afterId = rows.at(-1)?.id;
  }
}

async function createFormerPages({ schema, tableWithId, db: untyped }: MigrationTools) {
  const db = typed(untyped);
  await schema.alterTable('noticeRecords').addColumn('rowKey', 'text').execute();
  await keyLinklessRows(db);

  await tableWithId('formerPages')
    .addColumn('noticeId', 'bigint', required)
    .addColumn('identity', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('rowKey', 'text')
    .addColumn('publishedAt', 'bigint')
    .addUniqueConstraint('former_pages_once', ['identity', 'digest', 'noticeId'])
    .execute();
  await schema.createIndex('formerPagesByNotice').on('formerPages').column('noticeId').execute();
  for (const table of ['noticeRecords', 'formerPages'])
    await schema
      .createIndex(`${table}ByRowKey`)
      .on(table)
      .column('rowKey')
      .where(sql<SqlBool>`row_key is not null`)
      .execute();

  await sql`
    insert into former_pages (notice_id, identity, digest, row_key, published_at)
    select decision.notice_id, record.identity, record.digest, record.row_key, record.published_at
    from notice_decisions decision
    join decided_pages page on page.decision_id = decision.id
    join notice_records record on record.identity = page.identity
    where page.is_copy = 1 and decision.reversed_at is null
    order by decision.id
    on conflict do nothing`.execute(db);
}

async function createRepeats({ schema, db: untyped }: MigrationTools) {
  await schema
    .createTable('repeatedRecords')
    .addColumn('batchId', 'bigint', required)
    .addColumn('recordTable', 'text', required)
    .addColumn('recordId', 'bigint', required)
    .addPrimaryKeyConstraint('repeated_records_once', ['batchId', 'recordTable', 'recordId'])
    .execute();
  await schema.createIndex('repeatsByRecord').on('repeatedRecords').column('recordId').execute();

  const db = typed(untyped);
  const undone = await db
    .selectFrom('noticeBatches')
    .select('id')
    .where('undoneAt', 'is not', null)
    .execute();
  // Any of them may have been stopped half way.
  await leaveJobs(
    db,
    'notices.undo-batch',
    undone.map(({ id }) => id),
  );
}

async function createFormerOrganisations({ schema, db: untyped }: MigrationTools) {
  await schema
    .createTable('formerOrganisations')
    .addColumn('id', 'bigint', (c) => c.primaryKey())
    .addColumn('key', 'text', required)
    .execute();

  const db = typed(untyped);
  const kept = await db
    .selectFrom('organisations')
    .select('id')
    .where('key', 'in', db.selectFrom('organisationAliases').select('keptKey'))
    .execute();
  // Their notices are indexed again, under the merged names too.
  await leaveJobs(
    db,
    'notices.regroup-organisation',
    kept.map(({ id }) => id),
  );
}

async function setMembersApart({ db: untyped }: MigrationTools) {
  const db = typed(untyped);
  const published = await db
    .selectFrom('noticeRecords')
    .select('noticeId')
    .where(
      'batchId',
      'in',
      db.selectFrom('noticeBatches').select('id').where('origin', '=', 'member'),
    )
    .execute();
  await leaveJobs(
    db,
    'notices.refresh',
    inChunks(
      published.map(({ noticeId }) => noticeId),
      100,
    ),
  );
}

async function printErasures({ schema, db: untyped }: MigrationTools) {
  await schema
    .alterTable('contactErasures')
    .addColumn('prints', 'text', (c) => c.notNull().defaultTo('{}'))
    .execute();
  const db = typed(untyped);
  const all = await db.selectFrom('contactErasures').selectAll().execute();
  for (const erasure of all)
    await db
      .updateTable('contactErasures')
      .set(keptOf(erasure))
      .where('id', '=', erasure.id)
      .execute();
  // A sweep that has gone through the records goes straight on to the files.
  await leaveJobs(
    db,
    'notices.erase-contact',
    all.filter(({ finishedAt }) => finishedAt !== null).map(({ id }) => id),
  );
}

async function noteFirstMerges({ schema, db }: MigrationTools) {
  await schema
    .alterTable('organisationAliases')
    .addColumn('intoKey', 'text', (c) => c.notNull().defaultTo(''))
    .execute();
  await sql`update organisation_aliases set into_key = kept_key`.execute(db);
}

export const careMigrations: Migration[] = [
  { name: 'notices/007-former-pages', up: createFormerPages },
  { name: 'notices/008-repeated-records', up: createRepeats },
  { name: 'notices/009-former-organisations', up: createFormerOrganisations },
  { name: 'notices/010-members-apart', up: setMembersApart },
  { name: 'notices/011-erasure-prints', up: printErasures },
  { name: 'notices/012-first-merges', up: noteFirstMerges },
];
