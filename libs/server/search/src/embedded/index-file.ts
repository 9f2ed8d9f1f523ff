import { messageOf, OperatorError } from '@tw/server-platform';
import Database from 'better-sqlite3';
import { join } from 'node:path';

export type IndexFile = Database.Database;

// A changed or removed notice always takes a new slot, so a reader catches up by reading the slots
// past the last one it knows. A removed one stays as an entry with no digest.
const schema = `
  create table if not exists entries (
    slot integer primary key autoincrement,
    id integer not null unique,
    version integer not null,
    digest blob,
    projectId integer, published real, amount real, status real,
    collection text, provinces text, cities text, kinds text, workTypes text, methods text,
    industries text, stages text, projectTypes text
  );
  create table if not exists texts (slot integer primary key, title text not null, body blob not null);
  create virtual table if not exists grams using fts5(
    title, body, tags, content='', contentless_delete=1, detail=full, tokenize='ascii'
  );
  insert into grams (grams, rank) values ('hashsize', ${64 * 1024 * 1024});
  insert into grams (grams, rank) values ('automerge', 8);
  create table if not exists versions as select 0 as latest;
`;

export function openIndexFile(dataDir: string): IndexFile {
  const path = join(dataDir, 'notice-index.sqlite');
  try {
    const file = new Database(path, { timeout: 60_000 });
    file.pragma('page_size = 16384');
    file.pragma('journal_mode = wal');
    file.pragma('journal_size_limit = 33554432');
    // A job is recorded as done right after its write, so the write must outlive a power cut.
    file.pragma('synchronous = full');
    if (file.pragma('user_version', { simple: true }) === 0) {
      file.transaction(() => file.exec(`${schema} pragma user_version = 1;`)).immediate();
    }
    return file;
  } catch (cause) {
    throw new OperatorError(
      `The search index ${path} cannot be opened (${messageOf(cause)}). If it is damaged, delete it and run "reindex".`,
      { cause },
    );
  }
}
