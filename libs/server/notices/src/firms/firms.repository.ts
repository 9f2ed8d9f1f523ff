import { forKeys } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import { rowWriter } from '../storage/row-writer';
import type { Db } from '../storage/tables';
import type { FirmStatement } from './firm-statement';

export const createFirmsRepository = (db: Db) => ({
  /** Every stored version of these rows. */
  versionsOf: (statements: FirmStatement[]) =>
    forKeys(distinct(statements.map(({ identity }) => identity)), (identities) =>
      db
        .selectFrom('firmRecords')
        .select(['id', 'batchId', 'identity', 'digest'])
        .where('identity', 'in', identities),
    ),

  add: rowWriter(db, 'firmRecords'),

  /** Returns the organisation of each. */
  async remove(recordIds: number[]) {
    const rows = await forKeys(recordIds, (ids) =>
      db.deleteFrom('firmRecords').where('id', 'in', ids).returning('organisationId'),
    );
    return rows.map(({ organisationId }) => organisationId);
  },
});
