import type { Db, Tables } from '../billing.migrations';

export const createInvoicesRepository = (db: Db) => ({
  find: (orderNo: string) =>
    db.selectFrom('invoices').selectAll().where('orderNo', '=', orderNo).executeTakeFirst(),

  save: (request: Omit<Tables['invoices'], 'invoiceNo'>) =>
    db
      .insertInto('invoices')
      .values(request)
      .onConflict((conflict) => conflict.column('orderNo').doUpdateSet(request))
      .execute(),

  issue: (orderNo: string, invoiceNo: string) =>
    db.updateTable('invoices').set({ invoiceNo }).where('orderNo', '=', orderNo).execute(),

  eraseContacts: (accountId: number) =>
    db
      .updateTable('invoices')
      .set({ email: '', phone: '' })
      .where(
        'orderNo',
        'in',
        db.selectFrom('orders').select('orderNo').where('accountId', '=', accountId),
      )
      .execute(),
});
