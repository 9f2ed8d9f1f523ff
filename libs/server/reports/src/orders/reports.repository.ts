import type { ReportKind } from '@tw/contract-reports';
import { pageOf, sliceOf } from '@tw/server-platform';
import type { Insertable, Selectable } from 'kysely';
import type { Db, Tables } from '../reports.migrations';

type Table = Tables['reports'];
export type StoredReport = Selectable<Table>;

export function createReportsRepository(db: Db) {
  const reports = db.selectFrom('reports').selectAll();
  const ofUser = (userId: number) => reports.where('userId', '=', userId).orderBy('id', 'desc');

  return {
    async insertOnce(report: Insertable<Table>) {
      await db
        .insertInto('reports')
        .values(report)
        .onConflict((conflict) => conflict.columns(['userId', 'requestKey']).doNothing())
        .execute();
      return ofUser(report.userId)
        .where('requestKey', '=', report.requestKey)
        .executeTakeFirstOrThrow();
    },

    find: (id: number) => reports.where('id', '=', id).executeTakeFirst(),
    allOf: (userId: number) => ofUser(userId).execute(),

    list(userId: number, { kind, ...paging }: { kind?: ReportKind; page: number; size: number }) {
      const query = kind ? ofUser(userId).where('kind', '=', kind) : ofUser(userId);
      return pageOf(query, sliceOf(paging));
    },
  };
}

export type ReportsRepository = ReturnType<typeof createReportsRepository>;
