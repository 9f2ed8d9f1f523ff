import type { ImportKind } from '../rows/column-names';

export interface Remark {
  file: string;
  /** Zero is the whole file or sheet. */
  row: number;
  sheet?: string;
  reason: string;
}

/** How the columns of one file or sheet were understood. */
export interface ColumnUse {
  file: string;
  sheet?: string;
  as: ImportKind;
  /** The field that each column gave. */
  used: Record<string, string>;
  ignored: string[];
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
