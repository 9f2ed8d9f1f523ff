import type { MoneyUnit } from '../columns/money-labels';
import { type ImportProblem, Refused } from '../problems/import-problems';

/** A row's values under the names that its file gives them. */
export type Row = Readonly<Record<string, unknown>>;

export interface Place {
  /** The line of a text file, the row of a sheet or the item of a list, from 1. Zero is the whole file or sheet. */
  row: number;
  sheet?: string;
}

export interface RowEntry extends Place {
  values: Row;
  /** The unit of money that a note above the table gives. */
  unit?: MoneyUnit | null;
}

export interface Problem extends Place {
  problem: ImportProblem;
  /** What stands in a row that could not be split into values. */
  text?: string;
}

/** Something that is plainly not data, such as a totals row or a sheet of notes. */
interface Skipped extends Place {
  skipped: ImportProblem;
}

export type Entry = RowEntry | Problem | Skipped;

/** A row of a table whose header is not known yet. */
export interface Cells {
  row: number;
  cells: unknown[];
}

/** How many of these column names are known; zero where a row under them could not be imported. The cells of `rows` may tell more. */
export type HeaderScore = (names: string[], rows?: Row[]) => number;

/** Nothing more can be read from the file. */
export class FileRefusal extends Refused {}

export const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
