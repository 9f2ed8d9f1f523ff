import { CompiledQuery, sql, type Expression, type Insertable } from 'kysely';
import type { Db, Tables } from './tables';

const mostAtOnce = 32;

type Column<Table extends keyof Tables> = keyof Tables[Table] & string;

interface Conflict<Table extends keyof Tables> {
  key: Column<Table>[];
  /** What becomes of the row that is there. By default it is overwritten. */
  update?: Partial<Record<Column<Table>, Expression<unknown>>>;
}

/**
 * Inserts rows that all have the same columns. Building a statement costs more than running it, so
 * each of a few sizes is built once.
 */
export function rowWriter<Table extends keyof Tables>(
  db: Db,
  table: Table,
  conflict?: Conflict<Table>,
) {
  type Row = Insertable<Tables[Table]>;
  const statements = new Map<number, { text: string; columns: (keyof Row)[] }>();

  function statementFor(rows: Row[]) {
    const columns = Object.keys(rows[0] ?? {});
    const update =
      conflict?.update ??
      Object.fromEntries(columns.map((name) => [name, sql.ref(`excluded.${name}`)]));
    // Kysely cannot follow a table that is a type parameter; the signature does the checking.
    const insert = db.insertInto(table).values(rows as never);
    const built = conflict
      ? insert.onConflict((on) => on.columns(conflict.key as never).doUpdateSet(update as never))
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
