import type { ExportStatus } from '@tw/contract-exports';
import type { Kysely } from 'kysely';
import type { FileOrder } from './file-kind';

export const underWay: ExportStatus[] = ['waiting', 'running'];

/** The table is its owner's, and only the shared columns are known here. */
export function createFileOrdersRepository(db: Kysely<Record<string, FileOrder>>, table: string) {
  const orders = db.selectFrom(table).select(['id', 'status', 'file']);

  return {
    ofUser: (userId: number) => orders.where('userId', '=', userId).execute(),
    lapsed: (now: number) =>
      orders
        .where('expiresAt', '<=', now)
        .where('status', 'not in', ['expired', ...underWay])
        .execute(),

    /** False where the order is in none of these states, as when another process has moved it on. */
    async move(id: number, from: ExportStatus[], changes: Partial<FileOrder>) {
      const { numUpdatedRows } = await db
        .updateTable(table)
        .set(changes)
        .where('id', '=', id)
        .where('status', 'in', from)
        .executeTakeFirst();
      return numUpdatedRows > 0;
    },

    remove: (id: number) => db.deleteFrom(table).where('id', '=', id).execute(),
  };
}

export type FileOrdersRepository = ReturnType<typeof createFileOrdersRepository>;
