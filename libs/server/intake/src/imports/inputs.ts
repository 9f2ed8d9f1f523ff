import { createReadStream } from 'node:fs';
import { type Entry, type HeaderScore, isRow } from '../files/entry';
import { readEntries } from '../files/read-entries';
import type { ColumnChoices } from '../rows/columns';
import type { RowChoices } from '../rows/row-record';

type Many<Item> = AsyncIterable<Item> | Iterable<Item>;

/** Something to import. It is opened only when its turn comes. */
export interface ImportInput {
  name: string;
  entries(scoreHeader: HeaderScore): Many<Entry>;
}

export type ReadOptions = ColumnChoices & RowChoices;

export const fileInput = (path: string): ImportInput => ({
  name: path,
  async *entries(scoreHeader) {
    const bytes = createReadStream(path);
    try {
      yield* readEntries(bytes, scoreHeader);
    } finally {
      bytes.destroy();
    }
  },
});

/** Objects as the lines of a JSON Lines file would hold them. */
export const rowsInput = (name: string, rows: Many<object>): ImportInput => ({
  name,
  async *entries() {
    let row = 0;
    for await (const values of rows) {
      row += 1;
      yield isRow(values) ? { row, values } : { row, problem: 'not an object with named fields' };
    }
  },
});
