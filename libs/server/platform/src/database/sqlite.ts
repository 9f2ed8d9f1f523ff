import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { SqliteDialect } from 'kysely';

const keptStatements = 300;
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

export function sqliteDialect(file: string) {
  const sqlite = new Sqlite(file, { timeout: longestWaitMs });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');
  // SQLite's own waiting would stop the whole thread. `whenFree` does it instead.
  sqlite.pragma('busy_timeout = 0');

  // Kysely prepares every query anew, which costs more than running a small one.
  const statements = new Map<string, Sqlite.Statement<unknown[]>>();
  const prepare = (sql: string) => {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.delete(sql);
    statements.set(sql, statement);
    if (statements.size > keptStatements) {
      const [leastRecent = sql] = statements.keys();
      statements.delete(leastRecent);
    }
    return statement;
  };

  return new SqliteDialect({ database: { prepare, close: () => sqlite.close() } });
}
