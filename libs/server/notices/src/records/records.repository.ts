import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { readerVersion } from '@tw/notice-reader';
import { forKeys } from '@tw/server-platform';
import { grouped, type Evidence, type NoticeBody } from '@tw/vocabulary';
import { rowWriter } from '../storage/row-writer';
import type { Db, Tables } from '../storage/tables';
import type { RecordColumns } from './notice-record';
import type { RecordReading } from './reading';
import type { Statement } from './statement';

export interface StoredRecord extends Statement {
  id: number;
  noticeId: number;
  batchId: number;
  reading: RecordColumns;
}

const parsed = (row: Tables['noticeRecords']): StoredRecord => ({
  ...row,
  columns: JSON.parse(row.columns) as RecordColumns,
  reading: JSON.parse(row.reading) as RecordColumns,
});

const recordRow = (record: StoredRecord): Tables['noticeRecords'] => ({
  id: record.id,
  noticeId: record.noticeId,
  batchId: record.batchId,
  collection: record.collection,
  identity: record.identity,
  digest: record.digest,
  rowKey: record.rowKey,
  site: record.site,
  url: record.url,
  title: record.title,
  publishedAt: record.publishedAt,
  bodyDigest: record.bodyDigest,
  columns: JSON.stringify(record.columns),
  reading: JSON.stringify(record.reading),
  readerVersion,
});

/** Packing is done before the write lock is taken. */
export const packBody = ({ content }: RecordReading) =>
  content && {
    format: content.raw.format,
    // zlib returns a view of its 16 kB buffer, which the copy lets go of.
    raw: Buffer.from(deflateRawSync(content.raw.content, { level: 1 })),
    text: content.body.text,
    tables: JSON.stringify(content.body.tables),
    evidence: JSON.stringify(content.evidence),
  };

export type PackedRecord = StoredRecord & { body: ReturnType<typeof packBody> };

export function createRecordsRepository(db: Db) {
  const writeRecords = rowWriter(db, 'noticeRecords', { key: ['id'] });
  const writeBodies = rowWriter(db, 'noticeBodies', { key: ['recordId'] });
  const records = () => db.selectFrom('noticeRecords').selectAll().orderBy('id');
  const words = () =>
    db
      .selectFrom('noticeRecords')
      .leftJoin('noticeBodies', 'recordId', 'id')
      .select(['id', 'title', 'columns', 'text'])
      .orderBy('id');

  async function withRawBodies(rows: Tables['noticeRecords'][]) {
    const bodies = await forKeys(
      rows.map(({ id }) => id),
      (ids) =>
        db
          .selectFrom('noticeBodies')
          .select(['recordId', 'format', 'raw', 'text'])
          .where('recordId', 'in', ids),
    );
    const bodyOf = new Map(bodies.map((body) => [body.recordId, body]));
    return rows.map((row) => {
      const body = bodyOf.get(row.id);
      const raw = body
        ? { format: body.format, content: inflateRawSync(body.raw).toString() }
        : null;
      return { ...parsed(row), raw, text: body?.text };
    });
  }

  return {
    async byIdentity(identities: string[]) {
      const rows = await forKeys(identities, (keys) => records().where('identity', 'in', keys));
      return grouped(rows.map(parsed), ({ identity }) => identity);
    },

    async hasLinkless() {
      const linkless = db
        .selectFrom('noticeRecords')
        .select('rowKey')
        .where('rowKey', 'is not', null);
      return (await linkless.limit(1).executeTakeFirst()) !== undefined;
    },

    async byNotice(noticeIds: number[]) {
      const rows = await forKeys(noticeIds, (ids) => records().where('noticeId', 'in', ids));
      return grouped(rows.map(parsed), ({ noticeId }) => noticeId);
    },

    async save(saved: PackedRecord[]) {
      await writeRecords(saved.map(recordRow));
      await writeBodies(saved.flatMap(({ id, body }) => (body ? { recordId: id, ...body } : [])));
    },

    /** Records after `afterId` with their bodies as given, where a reader before `version` read them. */
    readBefore: async (version: number, afterId: number, limit: number) =>
      withRawBodies(
        await records()
          .where('id', '>', afterId)
          .where('readerVersion', '<', version)
          .limit(limit)
          .execute(),
      ),

    /** As `readBefore`, for the records of these notices. */
    ofNoticesReadBefore: async (version: number, noticeIds: number[]) =>
      withRawBodies(
        await forKeys(noticeIds, (some) =>
          records().where('noticeId', 'in', some).where('readerVersion', '<', version),
        ),
      ),

    /** As `readBefore`, for these records. */
    whole: async (ids: number[]) =>
      withRawBodies(await forKeys(ids, (some) => records().where('id', 'in', some))),

    /** What the records after `afterId` say. */
    wordsAfter: (afterId: number, limit: number) =>
      words().where('id', '>', afterId).limit(limit).execute(),

    /** What the records of these notices say. */
    wordsOfNotices: (noticeIds: number[]) =>
      forKeys(noticeIds, (ids) => words().where('noticeId', 'in', ids)),

    async newestId() {
      return (
        (await records().clearOrderBy().orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0
      );
    },

    async noticeIdsOf(recordIds: number[]) {
      const rows = await forKeys(recordIds, (ids) =>
        db.selectFrom('noticeRecords').select(['id', 'noticeId']).where('id', 'in', ids),
      );
      return new Map(rows.map(({ id, noticeId }) => [id, noticeId]));
    },

    /** Returns the notice of each. */
    async remove(recordIds: number[]) {
      const rows = await forKeys(recordIds, (ids) =>
        db.deleteFrom('noticeRecords').where('id', 'in', ids).returning('noticeId'),
      );
      return rows.map(({ noticeId }) => noticeId);
    },

    async texts(recordIds: number[]) {
      const rows = await forKeys(recordIds, (ids) =>
        db.selectFrom('noticeBodies').select(['recordId', 'text']).where('recordId', 'in', ids),
      );
      return new Map(rows.map(({ recordId, text }) => [recordId, text]));
    },

    async body(recordId: number): Promise<{ body: NoticeBody; evidence: Evidence[] }> {
      const row = await db
        .selectFrom('noticeBodies')
        .select(['text', 'tables', 'evidence'])
        .where('recordId', '=', recordId)
        .executeTakeFirst();
      const { text = '', tables = '[]', evidence = '[]' } = row ?? {};
      return {
        body: { text, tables: JSON.parse(tables) as NoticeBody['tables'] },
        evidence: JSON.parse(evidence) as Evidence[],
      };
    },
  };
}
