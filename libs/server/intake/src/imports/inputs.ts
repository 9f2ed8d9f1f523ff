import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { ColumnChoices, ColumnPlan } from '../columns/column-plan';
import type { Mappings } from '../columns/remembered-mappings';
import { type Entry, type HeaderScore, isRow, type Problem, type RowEntry } from '../files/entry';
import { readEntries } from '../files/read-entries';
import { problem } from '../problems/import-problems';
import type { Importable, RowChoices } from '../rows/row-record';
import type { Remark } from './import-report';

type Many<Item> = AsyncIterable<Item> | Iterable<Item>;

/** Something to import. It is opened only when its turn comes. */
export interface ImportInput {
  name: string;
  /** Equal for the same file, unchanged. Only files have one. */
  version?(): Promise<string>;
  entries(scoreHeader: HeaderScore): Many<Entry>;
}

/** One row and what came of it. It has no `plan` where it could not be split into values. */
export interface SeenRow {
  entry: RowEntry | Problem;
  plan?: ColumnPlan;
  importable?: Importable;
  rejection?: Remark;
}

export interface ReadOptions extends ColumnChoices, RowChoices {
  /** Sets aside what was said of the same header before. */
  forget?: boolean;
  remembered?: Mappings;
  onMapping?(headerKey: string, choices: ColumnChoices): void;
  onRow?(row: SeenRow): void;
}

/** A file that cannot be found is reported when it is read. */
const statOf = (path: string) => stat(path).catch(() => undefined);

export const fileInput = (path: string): ImportInput => ({
  name: path,
  async version() {
    const file = await statOf(path);
    return `${resolve(path)} ${file?.size} ${file?.mtimeMs}`;
  },
  async *entries(scoreHeader) {
    const file = await statOf(path);
    const bytes = createReadStream(path);
    try {
      yield* readEntries(bytes, scoreHeader, file?.size);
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
      yield isRow(values) ? { row, values } : { row, problem: problem('notObject') };
    }
  },
});
