import { composeNotice } from '../catalogue/compose';
import { draftOf, type Draft } from '../catalogue/stored-notice';
import { readingOf } from '../records/reading';
import { packBody, type PackedRecord } from '../records/records.repository';
import type { CleanRecord } from '../records/statement';

/** All the work on records that needs no store. Plain data in and out, so that it can be a thread's task. */
export const readRecords = ({ records, now }: { records: CleanRecord[]; now: number }) =>
  records.map((record): Read => {
    const result = readingOf(record);
    const { reading } = result;
    const alone = draftOf(composeNotice([{ ...record, reading }], now));
    return { reading, body: packBody(result), alone };
  });

export interface Read extends Pick<PackedRecord, 'reading' | 'body'> {
  /** The notice that the record makes by itself. */
  alone: Draft;
}

/** A record on its way in. One that is known already is never read. */
export interface Incoming {
  record: CleanRecord;
  read?: Read;
}

export type ReadElsewhere = (task: Parameters<typeof readRecords>[0]) => Promise<Read[]>;
