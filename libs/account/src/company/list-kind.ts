import type { Action } from '@tw/api';
import type { PastedList } from '@tw/contract-bid-desk';
import type { Column } from '@tw/ui';

/** One of a company's lists: how it is shown, and how it is saved. */
export interface ListKind<Entry> {
  /** Its field in the record that `save` edits. */
  list: PastedList;
  noun: string;
  blank: Entry;
  nameOf: (entry: Entry) => string;
  save: Action<object, unknown>;
  columns: Column<Entry>[];
  /** A row as Excel copies it. */
  example: string;
}
