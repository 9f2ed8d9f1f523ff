import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Paging } from '@tw/vocabulary';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

/** Splits rows so that one statement stays under both databases' limit of about 32,000 parameters. */
export function inChunks<Row>(rows: readonly Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) =>
    rows.slice(index * size, (index + 1) * size),
  );
}

/** Runs a query for any number of keys, as many at a time as a statement may hold. */
export async function forKeys<Key, Row>(
  keys: readonly Key[],
  query: (keys: Key[]) => { execute(): Promise<Row[]> },
) {
  const rows: Row[][] = [];
  for (const chunk of inChunks(keys)) rows.push(await query(chunk).execute());
  return rows.flat();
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

export async function countOf<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
) {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
}

/** A slice of an ordered query's rows, and how many it has in all. */
export const pageOf = async <Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { offset, limit }: Slice,
) => ({ total: await countOf(query), items: await query.offset(offset).limit(limit).execute() });

export const sliceOf = ({ page, size }: Paging): Slice => ({
  offset: (page - 1) * size,
  limit: size,
});

/** A page of rows that are all in memory, and how many there are. */
export function pageAmong<Row>(rows: readonly Row[], paging: Paging) {
  const { offset, limit } = sliceOf(paging);
  return { total: rows.length, items: rows.slice(offset, offset + limit) };
}

/** Whether a text holds another, in any case. `%` and `_` stand for themselves. */
export const holds = (text: Expression<unknown>, part: string) =>
  sql<boolean>`lower(${text}) like ${`%${part.toLowerCase().replace(/[!%_]/g, '!$&')}%`} escape '!'`;
