import type { NoticesStored } from '@tw/server-notices';
import { inChunks, type Platform } from '@tw/server-platform';

export const indexJob = 'search.index';

// Each write leaves a segment that is merged again and again, so small ones cost far more for each notice.
export const batchSize = 2000;

export const touchedBy = ({ added, changed, removed }: NoticesStored) => [
  ...added,
  ...changed,
  ...removed,
];

/** The indexing jobs that are not yet done, read from the job table so that several can be done in one write. */
export function createWaitingRepository({ db, clock }: Pick<Platform, 'db' | 'clock'>) {
  const unfinished = () =>
    db.selectFrom('jobs').where('name', '=', indexJob).where('failedAt', 'is', null);

  return {
    any: async () => (await unfinished().select('id').limit(1).executeTakeFirst()) !== undefined,

    anyRunning: async () =>
      (await unfinished()
        .select('id')
        .where('leasedUntil', '>', clock.now())
        .limit(1)
        .executeTakeFirst()) !== undefined,

    /** The oldest jobs that no worker holds, until they name this many notices. */
    async oldest(notices: number) {
      const jobs: number[] = [];
      const ids = new Set<number>();
      while (ids.size < notices) {
        const rows = await unfinished()
          .select(['id', 'payload'])
          .where('leasedUntil', '<=', clock.now())
          .where('id', '>', jobs.at(-1) ?? 0)
          .orderBy('id')
          .limit(20)
          .execute();
        if (rows.length === 0) break;
        for (const { id, payload } of rows) {
          if (ids.size >= notices) break;
          jobs.push(id);
          for (const touched of touchedBy(JSON.parse(payload) as NoticesStored)) ids.add(touched);
        }
      }
      return { jobs, ids: [...ids] };
    },

    async finish(jobs: number[]) {
      for (const some of inChunks(jobs))
        await db.deleteFrom('jobs').where('id', 'in', some).execute();
    },
  };
}
