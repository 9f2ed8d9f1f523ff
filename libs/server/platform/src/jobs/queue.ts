import type { Clock } from '../clock';
import { forKeys } from '../database/tables';
import type { Db } from '../database/own-tables';

/** The jobs of one name that are not yet done, for a handler that does several in one go. */
export function queueOf<Payload>(db: Db, clock: Clock, name: string) {
  const unfinished = db.selectFrom('jobs').where('name', '=', name).where('failedAt', 'is', null);
  const any = async (jobs: typeof unfinished) =>
    (await jobs.select('id').limit(1).executeTakeFirst()) !== undefined;

  return {
    any: () => any(unfinished),
    anyRunning: () => any(unfinished.where('leasedUntil', '>', clock.now())),

    /** Those that no worker holds, oldest first. */
    async *free() {
      for (let after = 0; ;) {
        const rows = await unfinished
          .select(['id', 'payload'])
          .where('leasedUntil', '<=', clock.now())
          .where('id', '>', after)
          .orderBy('id')
          .limit(20)
          .execute();
        if (rows.length === 0) return;
        for (const { id, payload } of rows) {
          after = id;
          yield { id, payload: JSON.parse(payload) as Payload };
        }
      }
    },

    finish: (ids: number[]) =>
      forKeys(ids, (some) => db.deleteFrom('jobs').where('id', 'in', some)),
  };
}
