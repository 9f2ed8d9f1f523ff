import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { SqliteDialect, type SqliteStatement } from 'kysely';
import { RecentlyUsed } from '../recently-used';

const keptStatements = 300;
const keptLogBytes = 64 * 2 ** 20;
const longestWaitMs = 30_000;

const isBusy = (error: unknown) =>
  /^SQLITE_BUSY(_RECOVERY)?$/.test(String((error as { code?: unknown } | null)?.code));

/** Tries again while another process holds the file's write lock. */
export async function whenFree<Result>(attempt: () => Promise<Result>) {
  for (const start = performance.now(); ; await sleep(2))
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() - start > longestWaitMs) throw error;
    }
}

/** The driver names each row's columns one by one across its native border, which doubles a read's cost. */
function withQuickRows(statement: Sqlite.Statement<unknown[]>): SqliteStatement {
  if (!statement.reader) return statement;
  return {
    reader: true,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
    all(parameters) {
      const rows = statement.raw(true).all(parameters) as unknown[][];
      // A migration can change the columns of a statement that is kept.
      const names = rows.length > 0 ? statement.columns().map(({ name }) => name) : [];
      return rows.map((values) => {
        const row: Record<string, unknown> = {};
        names.forEach((name, at) => (row[name] = values[at]));
        return row;
      });
    },
  };
}

export function sqliteDialect(file: string) {
  const sqlite = new Sqlite(file, { timeout: longestWaitMs });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  // What is deleted is overwritten, so that erased details leave the file.
  sqlite.pragma('secure_delete = ON');
  // The log gives back the room that a large write has taken.
  sqlite.pragma(`journal_size_limit = ${keptLogBytes}`);
  // SQLite's own waiting would stop the whole thread. `whenFree` does it instead.
  sqlite.pragma('busy_timeout = 0');

  // Kysely prepares every query anew, which costs more than running a small one.
  const statements = new RecentlyUsed<SqliteStatement>(keptStatements);
  const prepare = (sql: string) => {
    const statement = statements.get(sql) ?? withQuickRows(sqlite.prepare(sql));
    statements.set(sql, statement);
    return statement;
  };

  return new SqliteDialect({ database: { prepare, close: () => sqlite.close() } });
}
