import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql, type Expression, type Kysely, type SelectQueryBuilder } from 'kysely';

/**
 * Every table of the store. Each lib adds its own with `declare module '@tw/server-platform'`.
 * Names are camelCase here and snake_case in SQL.
 */
export interface Tables {
  migrations: { name: string; appliedAt: number };
}

export type Db = Kysely<Tables>;

export type Engine = 'sqlite' | 'postgres';

/** Splits rows so that one statement stays under both databases' limit of about 32,000 parameters. */
export function inChunks<Row>(rows: readonly Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Reads for many ids, a chunk at a time. SQLite answers without ever leaving the event loop's turn. */
export async function inTurns<Row>(
  ids: readonly number[],
  read: (some: number[]) => Promise<Row[]>,
) {
  const rows: Row[][] = [];
  for (const some of inChunks(ids)) {
    rows.push(await read(some));
    await yieldToOthers();
  }
  return rows.flat();
}

export interface Slice {
  offset: number;
  limit: number;
}

/** A slice of an ordered query's rows, and how many it has in all. */
export async function pageOf<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { offset, limit }: Slice,
) {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return { total, items: await query.offset(offset).limit(limit).execute() };
}

export const sliceOf = ({ page, size }: { page: number; size: number }): Slice => ({
  offset: (page - 1) * size,
  limit: size,
});

/** Whether a text holds another, in any case. `%` and `_` stand for themselves. */
export const holds = (text: Expression<unknown>, part: string) =>
  sql<boolean>`lower(${text}) like ${`%${part.toLowerCase().replace(/[!%_]/g, '!$&')}%`} escape '!'`;
