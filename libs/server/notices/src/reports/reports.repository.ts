import type { FactReportStatus } from '@tw/contract-curation';
import { pageOf, type Migration, type Slice } from '@tw/server-platform';
import type { Insertable } from 'kysely';
import type { Db, Tables } from '../storage/tables';

export const factReportsMigration: Migration = {
  name: 'notices/013-fact-reports',
  async up({ schema, tableWithId }) {
    await tableWithId('factReports')
      .addColumn('userId', 'bigint', (column) => column.notNull())
      .addColumn('noticeId', 'bigint', (column) => column.notNull())
      .addColumn('collection', 'text', (column) => column.notNull())
      .addColumn('title', 'text', (column) => column.notNull())
      .addColumn('field', 'text')
      .addColumn('lot', 'text')
      .addColumn('note', 'text', (column) => column.notNull())
      .addColumn('at', 'bigint', (column) => column.notNull())
      .addColumn('status', 'text', (column) => column.notNull())
      .addColumn('reply', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createIndex('factReportsByStatus')
      .on('factReports')
      .columns(['status', 'noticeId'])
      .execute();
  },
};

export function createReportsRepository(db: Db) {
  const reports = () => db.selectFrom('factReports').selectAll();
  const change = (id: number) => db.updateTable('factReports').where('id', '=', id);
  return {
    add: (report: Insertable<Tables['factReports']>) =>
      db.insertInto('factReports').values(report).execute(),
    find: (id: number) => reports().where('id', '=', id).executeTakeFirst(),
    openOn: (noticeId: number) =>
      reports().where('status', '=', 'open').where('noticeId', '=', noticeId).execute(),
    list: (status: FactReportStatus, slice: Slice) =>
      pageOf(
        reports()
          .where('status', '=', status)
          .orderBy('id', status === 'open' ? 'asc' : 'desc'),
        slice,
      ),
    renote: (id: number, note: string) => change(id).set({ note }).execute(),
    settle: (id: number, status: FactReportStatus, reply: string) =>
      change(id).set({ status, reply }).execute(),
    ofUser: (userId: number) => reports().where('userId', '=', userId).orderBy('id').execute(),
    erase: (userId: number) => db.deleteFrom('factReports').where('userId', '=', userId).execute(),
  };
}
