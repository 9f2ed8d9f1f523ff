import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';

export function postgresDialect(url: string, log: Logger) {
  // Times, money and counts all fit a double, and SQLite returns them as numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 15_000 });
  pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection was lost'));
  // A connection that is lost while in use fails its query, and would also end the process if unheard.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}
