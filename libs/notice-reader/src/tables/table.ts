import type { Span } from '@tw/vocabulary';

export interface Cell extends Span {
  /** Narrowed, and without white space. */
  words: string;
}

export type ColumnType =
  | 'firm'
  | 'money'
  | 'unitPrice'
  | 'serial'
  | 'lot'
  | 'rank'
  | 'quantity'
  | 'score'
  | 'code'
  | 'address'
  | 'text';

export interface Column extends Cell {
  type: ColumnType;
}

/** A table with its headings on top. A row has an entry for each column. */
export interface Table extends Span {
  columns: Column[];
  rows: (Cell | undefined)[][];
}
