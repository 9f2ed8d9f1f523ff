import { forKeys, OperatorError, pageOf, sliceOf } from '@tw/server-platform';
import { distinct, grouped } from '@tw/vocabulary';
import type { RecordOutcome } from '../records/notice-record';
import type { RecordTable } from '../storage/care-tables';
import { rowWriter } from '../storage/row-writer';
import type { Db } from '../storage/tables';

export interface NewBatch {
  label: string;
  /** What brought the records in: a file, a folder, a collector. */
  origin: string;
  inputsKey?: string;
}

interface BatchListing {
  page: number;
  size: number;
  origin?: string;
  notOrigin?: string;
}

export function createBatchesRepository(db: Db) {
  const find = (id: number) =>
    db.selectFrom('noticeBatches').selectAll().where('id', '=', id).executeTakeFirst();
  const writeRepeats = rowWriter(db, 'repeatedRecords', {
    key: ['batchId', 'recordTable', 'recordId'],
  });
  const repeatsIn = (recordTable: RecordTable) =>
    db.selectFrom('repeatedRecords').where('recordTable', '=', recordTable);
  const dropRepeats = (batchId: number, recordTable: RecordTable, recordIds: number[]) =>
    forKeys(recordIds, (ids) =>
      db
        .deleteFrom('repeatedRecords')
        .where((eb) => eb.and({ batchId, recordTable }))
        .where('recordId', 'in', ids),
    );

  /** Gives each of these records to the next batch that holds it, and returns those that had one. */
  async function passOn(table: RecordTable, recordIds: number[]) {
    const heirs = await forKeys(recordIds, (ids) =>
      repeatsIn(table)
        .select(({ fn }) => ['recordId', fn.min('batchId').as('batchId')])
        .where('recordId', 'in', ids)
        .groupBy('recordId'),
    );
    for (const [batchId, rows] of grouped(heirs, (heir) => heir.batchId)) {
      const ids = rows.map(({ recordId }) => recordId);
      await forKeys(ids, (some) => db.updateTable(table).set({ batchId }).where('id', 'in', some));
      await dropRepeats(batchId, table, ids);
    }
    return new Set(heirs.map(({ recordId }) => recordId));
  }

  return {
    find,

    /** Notes that a batch also holds these records, which others brought first. */
    repeat: (batchId: number, recordTable: RecordTable, recordIds: number[]) =>
      writeRepeats(distinct(recordIds).map((recordId) => ({ batchId, recordTable, recordId }))),

    /** Lets go of a batch's latest records. Others still hold the `shared`, and the `orphans` are to go. */
    async release(batchId: number, table: RecordTable, limit: number) {
      const repeats = await repeatsIn(table)
        .select('recordId')
        .where('batchId', '=', batchId)
        .limit(limit)
        .execute();
      await dropRepeats(
        batchId,
        table,
        repeats.map(({ recordId }) => recordId),
      );

      const latest = db.selectFrom(table).select('id').where('batchId', '=', batchId);
      const ids = (await latest.orderBy('id', 'desc').limit(limit).execute()).map(({ id }) => id);
      const passed = await passOn(table, ids);
      return { shared: repeats.length + passed.size, orphans: ids.filter((id) => !passed.has(id)) };
    },

    unfinished: (inputsKey: string) =>
      db
        .selectFrom('noticeBatches')
        .select('id')
        .where('inputsKey', '=', inputsKey)
        .where('finishedAt', 'is', null)
        .where('undoneAt', 'is', null)
        .executeTakeFirst(),

    /** Those of the records that came in batches of this origin. */
    async recordsFrom(origin: string, recordIds: number[]) {
      const rows = await forKeys(recordIds, (ids) =>
        db
          .selectFrom('noticeRecords as record')
          .innerJoin('noticeBatches as batch', 'batch.id', 'record.batchId')
          .select('record.id')
          .where('record.id', 'in', ids)
          .where('batch.origin', '=', origin),
      );
      return new Set(rows.map(({ id }) => id));
    },

    async add(batch: NewBatch & { startedAt: number }) {
      const { id } = await db
        .insertInto('noticeBatches')
        .values(batch)
        .returning('id')
        .executeTakeFirstOrThrow();
      return id;
    },

    async assertOpen(id: number) {
      const batch = await find(id);
      if (!batch) throw new OperatorError(`There is no batch ${id}.`);
      if (batch.undoneAt !== null)
        throw new OperatorError(`Batch ${id} has been undone, and takes no more records.`);
    },

    async tally(id: number, outcomes: RecordOutcome[]) {
      const count = (outcome: RecordOutcome) => outcomes.filter((one) => one === outcome).length;
      await db
        .updateTable('noticeBatches')
        .set((eb) => ({
          added: eb('added', '+', count('added')),
          updated: eb('updated', '+', count('updated')),
          unchanged: eb('unchanged', '+', count('unchanged')),
        }))
        .where('id', '=', id)
        .execute();
    },

    async stamp(id: number, column: 'finishedAt' | 'undoneAt', at: number) {
      await db
        .updateTable('noticeBatches')
        .set(column, at)
        .where('id', '=', id)
        .where(column, 'is', null)
        .execute();
    },

    list: ({ origin, notOrigin, ...paging }: BatchListing) =>
      pageOf(
        db
          .selectFrom('noticeBatches')
          .selectAll()
          .$if(origin !== undefined, (all) => all.where('origin', '=', origin ?? ''))
          .$if(notOrigin !== undefined, (all) => all.where('origin', '!=', notOrigin ?? ''))
          .orderBy('id', 'desc'),
        sliceOf(paging),
      ),

    async holdsRecords(id: number) {
      for (const table of ['noticeRecords', 'firmRecords', 'repeatedRecords'] as const) {
        const own = db.selectFrom(table).select('batchId').where('batchId', '=', id);
        if (await own.limit(1).executeTakeFirst()) return true;
      }
      return false;
    },
  };
}
