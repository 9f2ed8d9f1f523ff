import type { ImportKind } from '@tw/contract-intake';
import { maskIdNumbers } from '@tw/notice-reader';
import type { Place } from '../files/entry';
import { type ImportProblem, wordsOf } from '../problems/import-problems';

/** `reason` is the problem in English. */
export type Remark = ImportProblem & {
  file: string;
  /** Zero is the whole file or sheet. */
  row: number;
  sheet?: string;
  reason: string;
};

export function remarkOn(file: string, { row, sheet }: Place, found: ImportProblem): Remark {
  const masked = JSON.parse(JSON.stringify(found), (_, value: unknown) =>
    typeof value === 'string' ? maskIdNumbers(value) : value,
  ) as ImportProblem;
  return { file, row, ...(sheet && { sheet }), reason: wordsOf(masked).en, ...masked };
}

/** How the columns of one file or sheet were understood. */
export interface ColumnUse {
  file: string;
  sheet?: string;
  as: ImportKind;
  /** The field that each column gave. */
  used: Record<string, string>;
  ignored: string[];
  /** An earlier import said what the columns under this header are. */
  remembered?: true;
}

/** What reading had to say, apart from the rows themselves. */
export interface ReadingNotes {
  rejected: Remark[];
  /** Values that were left out or may be misread. Only the first are listed. */
  warnings: Remark[];
  warningCount: number;
  /** Totals, notes and the like, which do not count as read. Only the first are listed. */
  skipped: Remark[];
  columns: ColumnUse[];
}

/** `added`, `updated`, `unchanged` and the rejected add up to `read`. */
export interface ImportReport extends ReadingNotes {
  read: number;
  added: number;
  updated: number;
  unchanged: number;
  /** Null where nothing was written. */
  batchId: number | null;
}

export const noNotes = (): ReadingNotes => ({
  rejected: [],
  warnings: [],
  warningCount: 0,
  skipped: [],
  columns: [],
});
