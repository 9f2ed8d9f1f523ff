import { inChunks, type Db } from '@tw/server-platform';

/** Runs a query for any number of keys, as many at a time as a statement may hold. */
export async function forKeys<Key, Row>(
  keys: readonly Key[],
  query: (keys: Key[]) => { execute(): Promise<Row[]> },
) {
  const rows: Row[][] = [];
  for (const chunk of inChunks(keys)) rows.push(await query(chunk).execute());
  return rows.flat();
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
