import { codeOf, messageOf, OperatorError } from '@tw/server-platform';
import Database from 'better-sqlite3';
import { rmSync, statSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { packed } from './columns';

export type IndexFile = Database.Database;

/** A file in another format is emptied, and the indexer then fills it again. */
const layout = 6;

/** It covers the numbers of an entry, so that a newly ranged fact needs no step of its own. */
const format = createHash('sha1')
  .update(String([layout, ...packed]))
  .digest()
  .readUIntBE(0, 3);

/** Titles are kept apart, so that a search of them reads nothing of the bodies. The last two rank by relevance. */
export const fields = ['title', 'body', 'subject', 'work'] as const;
export type Field = (typeof fields)[number];

// A block's key is its segment's id and its first pair, 32 bits each.
const wordTables = (field: Field) => `
  create table ${field}Segments (
    id integer primary key autoincrement,
    firstSlot integer not null,
    lastSlot integer not null,
    length integer not null,
    ends blob not null
  );
  create index ${field}Order on ${field}Segments (firstSlot, lastSlot, length);
  create table ${field}Blocks (key integer primary key, cells blob not null);
  create table ${field}Vacated (slot integer primary key);
`;

// A changed or removed notice takes a new `change`, and a changed text a new ordinal, so a reader
// catches up by reading past the last ones it knows. A removed notice stays as an entry with no ordinal.
// The columns call an ordinal `slot`: renaming them would have every installation index again.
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
  ${fields.map(wordTables).join('')}
  create virtual table tags using fts5(
    tokens, content='', contentless_delete=1, detail=none, tokenize='ascii'
  );
  create table latest as select 0 as version, 0 as slot;
  create table seal (one integer primary key, id text not null, version integer not null);
`;

const isLaidOut = (file: IndexFile) => file.pragma('user_version', { simple: true }) === format;

function layOut(file: IndexFile) {
  // Another process may have done it while this one waited for the lock.
  if (isLaidOut(file)) return;
  const tables = file
    .prepare<[], string>(
      "select name from pragma_table_list where type in ('table', 'virtual') and name not like 'sqlite%'",
    )
    .pluck();
  for (const table of tables.all()) file.exec(`drop table "${table}"`);
  file.exec(`${schema} pragma user_version = ${format};`);
}

const pathIn = (dataDir: string) => join(dataDir, 'notice-index.sqlite');
const logsOf = (path: string) => [`${path}-wal`, `${path}-shm`];
const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

export const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');

export function discardIndexFile(dataDir: string) {
  for (const path of [...logsOf(pathIn(dataDir)), pathIn(dataDir)]) rmSync(path, { force: true });
}

export function openIndexFile(dataDir: string): IndexFile {
  const path = pathIn(dataDir);
  let file: IndexFile | undefined;
  try {
    const opened = (file = new Database(path, { timeout: 60_000 }));
    file.pragma('page_size = 16384');
    file.pragma('journal_mode = wal');
    file.pragma('journal_size_limit = 33554432');
    // A job is recorded as done right after its write, so the write must outlive a power cut.
    file.pragma('synchronous = full');
    if (!isLaidOut(file)) file.transaction(() => layOut(opened)).immediate();
    return file;
  } catch (cause) {
    file?.close();
    if (isDamage(cause)) throw cause;
    throw new OperatorError(`The search index ${path} cannot be opened (${messageOf(cause)}).`, {
      cause,
    });
  }
}

/** SQLite goes on with a file that has been deleted or replaced. Returns a test of whether it has. */
export function watchIndexFile(file: IndexFile) {
  const opened = statOf(file.name);
  const logs = logsOf(file.name).map((path) => ({ path, inode: statOf(path)?.ino }));
  let modifiedAt = opened?.mtimeNs;

  return function isInPlace() {
    const found = statOf(file.name);
    const ownLogs = logs.filter(({ path, inode }) => statOf(path)?.ino === inode);
    if (found?.ino !== opened?.ino || ownLogs.length < logs.length) {
      // The file that has taken its place would be read through them.
      for (const { path } of ownLogs) rmSync(path, { force: true });
      return false;
    }
    // A file that was copied over keeps its inode, and SQLite would keep its pages.
    if (found?.mtimeNs !== modifiedAt) file.pragma('shrink_memory');
    modifiedAt = found?.mtimeNs;
    return true;
  };
}
