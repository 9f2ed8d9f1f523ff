import type { Db } from './tables';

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
