import { distinct } from '@tw/contract';
import type { Db } from '@tw/server-platform';
import { rowWriter } from '../storage/row-writer';
import { forKeys } from '../storage/statements';
import { keysOf, type FirmStatement } from './firm-statement';

export const createFirmsRepository = (db: Db) => ({
  async knownKeys(statements: FirmStatement[]) {
    const rows = await forKeys(distinct(statements.map(({ identity }) => identity)), (identities) =>
      db
        .selectFrom('firmRecords')
        .select(['identity', 'digest'])
        .where('identity', 'in', identities),
    );
    return new Set(rows.flatMap(keysOf));
  },

  add: rowWriter(db, 'firmRecords'),

  /** Removes the latest rows of a batch, and returns the organisation of each. */
  async removeOfBatch(batchId: number, limit: number) {
    const latest = db
      .selectFrom('firmRecords')
      .select('id')
      .where('batchId', '=', batchId)
      .orderBy('id', 'desc')
      .limit(limit);
    const rows = await db
      .deleteFrom('firmRecords')
      .where('id', 'in', latest)
      .returning('organisationId')
      .execute();
    return rows.map(({ organisationId }) => organisationId);
  },
});
