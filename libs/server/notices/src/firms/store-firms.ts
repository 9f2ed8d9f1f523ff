import { inChunks } from '@tw/server-platform';
import type { RecordOutcome } from '../records/notice-record';
import type { Writer } from '../writing/writer';
import type { FirmRecord } from './firm-record';
import { cleanFirm, firmOutcomes, keysOf, type FirmStatement } from './firm-statement';

export function createFirmStore({ repositories: { firms, organisations, batches }, lock }: Writer) {
  async function write(batchId: number, statements: FirmStatement[]) {
    await batches.assertOpen(batchId);
    const stored = await firms.versionsOf(statements);
    const outcomes = firmOutcomes(statements, new Set(stored.flatMap(keysOf)));
    const given = new Set(statements.flatMap(keysOf));
    const repeated = stored.filter(
      (row) => row.batchId !== batchId && keysOf(row).every((key) => given.has(key)),
    );
    await batches.repeat(
      batchId,
      'firmRecords',
      repeated.map(({ id }) => id),
    );
    const fresh = statements.filter((_, at) => outcomes[at] !== 'unchanged');
    const idOf = await organisations.enrol(fresh.map(({ firm }) => firm));
    await firms.add(
      fresh.flatMap((statement) => {
        const organisationId = idOf(statement.firm);
        return organisationId === undefined ? [] : { ...statement, batchId, organisationId };
      }),
    );
    await batches.tally(batchId, outcomes);
    return outcomes;
  }

  return async function storeFirms(batchId: number, given: readonly FirmRecord[]) {
    const outcomes: RecordOutcome[] = [];
    for (const slice of inChunks(given.map(cleanFirm)))
      outcomes.push(...(await lock.hold(() => write(batchId, slice))));
    return outcomes;
  };
}
