import type { Db, Tables } from '@tw/server-platform';
import { CompiledQuery, sql } from 'kysely';

const mostAtOnce = 32;

/**
 * Inserts whole rows, or overwrites those with the same `key`. Building a statement costs more than
 * running it, so each of a few sizes is built once.
 */
export function rowWriter<Table extends keyof Tables>(
  db: Db,
  table: Table,
  key?: keyof Tables[Table] & string,
) {
  type Row = Tables[Table];
  const statements = new Map<number, { text: string; columns: (keyof Row)[] }>();

  function statementFor(rows: Row[]) {
    const columns = Object.keys(rows[0] ?? {});
    const taken = Object.fromEntries(columns.map((name) => [name, sql.ref(`excluded.${name}`)]));
    // Kysely cannot follow a table that is a type parameter; the signature does the checking.
    const insert = db.insertInto(table).values(rows as never);
    const built = key
      ? insert.onConflict((on) => on.column(key as never).doUpdateSet(taken as never))
      : insert;
    const statement = { text: built.compile().sql, columns: columns as (keyof Row)[] };
    statements.set(rows.length, statement);
    return statement;
  }

  return async (all: readonly Row[]) => {
    for (let at = 0, size = mostAtOnce; at < all.length; at += size) {
      while (at + size > all.length) size /= 2;
      const rows = all.slice(at, at + size);
      const { text, columns } = statements.get(size) ?? statementFor(rows);
      const values: unknown[] = [];
      for (const row of rows) for (const column of columns) values.push(row[column]);
      await db.executeQuery(CompiledQuery.raw(text, values));
    }
  };
}
