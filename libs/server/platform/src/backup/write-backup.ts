import { open, stat } from 'node:fs/promises';
import type { Database } from '../database/database';
import { appliedMigrations } from '../database/migrations';
import { codeOf, OperatorError } from '../operator-error';
import type { Files } from '../store/files';
import { format, readEntries, writeEntries, type Cell, type Entry } from './backup-file';
import { catalogueOf } from './catalogue';
import { addToSummary, emptySummary } from './summary';

export type Store = Database & { files: Files };

/** An entry is restored by one statement, and is held in memory whole. */
const most = { rows: 200, bytes: 2 ** 19 };

const sizeOf = (cells: Cell[]) =>
  cells.reduce<number>(
    (sum, cell) => sum + (typeof cell === 'number' ? 8 : (cell?.length ?? 0)),
    0,
  );

async function* fileEntries(files: Files, name: string): AsyncGenerator<Entry> {
  const file = await open(files.path(name)).catch((error: unknown) => {
    // Its owner has deleted it since the folder was listed.
    if (codeOf(error) !== 'ENOENT') throw error;
  });
  if (!file) return;
  let at = 0;
  const chunks: AsyncIterable<Buffer> = file.createReadStream({ highWaterMark: most.bytes });
  for await (const bytes of chunks) {
    yield { is: 'file', name, at, bytes };
    at += bytes.length;
  }
  if (at === 0) yield { is: 'file', name, at, bytes: Buffer.alloc(0) };
}

async function* rowEntries(
  table: string,
  source: AsyncIterable<Record<string, Cell>>,
): AsyncGenerator<Entry> {
  let columns: string[] | undefined;
  let rows: Cell[][] = [];
  let size = 0;
  for await (const row of source) {
    columns ??= Object.keys(row);
    const cells = Object.values(row);
    size += sizeOf(cells);
    if (rows.push(cells) < most.rows && size < most.bytes) continue;
    yield { is: 'rows', table, columns, rows };
    [rows, size] = [[], 0];
  }
  if (columns && rows.length > 0) yield { is: 'rows', table, columns, rows };
}

async function* entriesOf(store: Store): AsyncGenerator<Entry> {
  const catalogue = catalogueOf(store);
  const migrations = await appliedMigrations(store);
  yield { is: 'header', format, madeAt: new Date().toISOString(), migrations };
  // The read above has fixed the snapshot, and a file is written before the row that names it.
  for (const name of await store.files.list()) yield* fileEntries(store.files, name);
  for (const table of await catalogue.tables()) yield* rowEntries(table, catalogue.rowsOf(table));
  for (const sequence of await catalogue.sequences()) yield { is: 'sequence', ...sequence };
}

/** A slip of the hand must not put a backup in the place of the store, or of anything else. */
async function assertReplaceable(path: string) {
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const entries = readEntries(path);
  await entries.next().catch(() => {
    throw new OperatorError(`${path} exists and is not a backup: give another file name.`);
  });
  await entries.return(undefined);
}

/** Every table as it was at one moment, and the files, while other processes go on writing. */
export async function writeBackup(store: Store, path: string) {
  await assertReplaceable(path);
  const summary = emptySummary();
  async function* counted() {
    for await (const entry of entriesOf(store)) {
      addToSummary(summary, entry);
      yield entry;
    }
  }
  await store.snapshot(() => writeEntries(path, counted()));
  return summary;
}
