import Sqlite from 'better-sqlite3';
import { SqliteDialect } from 'kysely';

const keptStatements = 300;

export function sqliteDialect(file: string) {
  const sqlite = new Sqlite(file, { timeout: 30_000 });
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  sqlite.pragma('foreign_keys = ON');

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
