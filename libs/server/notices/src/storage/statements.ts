import { inChunks, type Db } from '@tw/server-platform';
import { sql, type SelectQueryBuilder } from 'kysely';

/** Runs a query for any number of keys, as many at a time as a statement may hold. */
export async function forKeys<Key, Row>(
  keys: readonly Key[],
  query: (keys: Key[]) => { execute(): Promise<Row[]> },
) {
  const rows: Row[][] = [];
  for (const chunk of inChunks(keys)) rows.push(await query(chunk).execute());
  return rows.flat();
}

/** Writes rows in statements of one size, so that the database prepares few. */
export async function forRows<Row>(
  rows: readonly Row[],
  statement: (rows: Row[]) => { execute(): Promise<unknown> },
) {
  for (const chunk of inChunks(rows, 50)) await statement(chunk).execute();
}

/** A pattern for `like … escape '!'`, in lower case. */
export const likeAnywhere = (word: string) => `%${word.toLowerCase().replace(/[!%_]/g, '!$&')}%`;

export interface Paging {
  page: number;
  size: number;
}

/** One page of a query's rows, and how many there are in all. */
export async function pageOf<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
  { page, size }: Paging,
) {
  const counting = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as('total'));
  const { total } = await counting.$castTo<{ total: number }>().executeTakeFirstOrThrow();
  const items = await query
    .limit(size)
    .offset((page - 1) * size)
    .execute();
  return { total, items };
}

/** Reserves ids before their rows are written, so that rows which name each other are written once. */
export async function reserveIds(db: Db, name: 'notices' | 'records', count: number) {
  const { last } = await db
    .updateTable('noticeCounters')
    .set((eb) => ({ last: eb('last', '+', count) }))
    .where('name', '=', name)
    .returning('last')
    .executeTakeFirstOrThrow();
  return last - count + 1;
}
