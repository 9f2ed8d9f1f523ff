import { messageOf, OperatorError } from '@tw/server-platform';
import Database from 'better-sqlite3';
import { join } from 'node:path';

export type IndexFile = Database.Database;

/** A file in another format is emptied, and the indexer then fills it again. */
const format = 2;
const tables = ['entries', 'profiles', 'demands', 'texts', 'grams', 'versions'];

// A changed or removed notice takes a new `change`, and a changed text a new slot, so a reader
// catches up by reading past the last ones it knows. A removed notice stays as an entry with no slot.
const schema = `
  create table entries (
    change integer primary key autoincrement,
    id integer not null unique,
    version integer not null,
    slot integer,
    digest blob,
    numbers blob not null
  );
  create table profiles (code integer primary key, text text not null unique);
  create table demands (code integer primary key, text text not null unique);
  create table texts (slot integer primary key autoincrement, title text not null, body blob not null);
  create virtual table grams using fts5(
    title, body, tags, content='', contentless_delete=1, detail=full, tokenize='ascii'
  );
  insert into grams (grams, rank) values ('hashsize', ${8 * 1024 * 1024});
  insert into grams (grams, rank) values ('automerge', 8);
  create table versions as select 0 as latest;
`;

const isLaidOut = (file: IndexFile) => file.pragma('user_version', { simple: true }) === format;

function layOut(file: IndexFile) {
  // Another process may have done it while this one waited for the lock.
  if (isLaidOut(file)) return;
  for (const table of tables) file.exec(`drop table if exists ${table}`);
  file.exec(`${schema} pragma user_version = ${format};`);
}

export function openIndexFile(dataDir: string): IndexFile {
  const path = join(dataDir, 'notice-index.sqlite');
  try {
    const file = new Database(path, { timeout: 60_000 });
    file.pragma('page_size = 16384');
    file.pragma('journal_mode = wal');
    file.pragma('journal_size_limit = 33554432');
    // A job is recorded as done right after its write, so the write must outlive a power cut.
    file.pragma('synchronous = full');
    if (!isLaidOut(file)) file.transaction(() => layOut(file)).immediate();
    return file;
  } catch (cause) {
    throw new OperatorError(
      `The search index ${path} cannot be opened (${messageOf(cause)}). If it is damaged, delete it and run "reindex".`,
      { cause },
    );
  }
}
