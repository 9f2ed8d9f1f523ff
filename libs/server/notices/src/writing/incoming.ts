import { composeNotice } from '../catalogue/compose';
import { narrowColumns } from '../catalogue/stored-notice';
import { readingOf } from '../records/reading';
import { packBody } from '../records/records.repository';
import type { CleanRecord } from '../records/statement';

/** All the work on one record that needs no store. */
export function readIncoming(record: CleanRecord, now: number) {
  const result = readingOf(record);
  const { reading } = result;
  const columns = narrowColumns(composeNotice([{ ...record, reading }], now));
  return { reading, body: packBody(result), foldable: { ...columns, sites: record.site ?? '' } };
}

export type Read = ReturnType<typeof readIncoming>;

/** A record on its way in. One that is known already is never read. */
export interface Incoming {
  record: CleanRecord;
  read?: Read;
}

/** Plain data in and out, so that it can be the task of a thread. */
export const readRecords = ({ records, now }: { records: CleanRecord[]; now: number }) =>
  records.map((record) => readIncoming(record, now));

export type ReadElsewhere = (task: Parameters<typeof readRecords>[0]) => Promise<Read[]>;
