import type { Clock } from '../clock';
import { pageOf, type Slice } from '../database/tables';
import type { Db } from '../database/own-tables';

/** What could be a member's: an address past its host, a mailbox, a phone or order number, Chinese text. */
const particulars = [/(?<=:\/\/[^\s/]+\/)\S+/g, /[\w.+-]+@[\w.-]+/g, /\d{7,}/g, /\P{ASCII}+/gu];
const mostErrorLength = 300;

const withoutParticulars = (error: string) =>
  particulars.reduce((text, one) => text.replace(one, '…'), error).slice(0, mostErrorLength);

/** The job table as every brand's administrators see it: with no payloads, and nothing of any member. */
export function createBacklog(db: Db, clock: Clock) {
  return {
    /** For each name: jobs that are due or running, since when, and jobs that have given up. */
    counts: () =>
      db
        .selectFrom('jobs')
        .select(({ fn, and, eb }) => {
          const isDue = and([eb('failedAt', 'is', null), eb('runAt', '<=', clock.now())]);
          return [
            'name',
            fn.countAll<number>().filterWhere(isDue).as('due'),
            fn.min<number | null>('runAt').filterWhere(isDue).as('dueSince'),
            fn.count<number>('failedAt').as('failed'),
          ];
        })
        .groupBy('name')
        .orderBy('name')
        .execute(),

    /** Jobs whose last run failed, newest first. One with no `failedAt` runs again at `runAt`. */
    async failing(slice: Slice) {
      const { total, items } = await pageOf(
        db
          .selectFrom('jobs')
          .select(['id', 'name', 'attempts', 'runAt', 'failedAt', 'lastError'])
          .where('lastError', 'is not', null)
          .orderBy('id', 'desc'),
        slice,
      );
      return {
        total,
        items: items.map((job) => ({ ...job, lastError: withoutParticulars(job.lastError ?? '') })),
      };
    },

    nameOf: async (id: number) =>
      (await db.selectFrom('jobs').select('name').where('id', '=', id).executeTakeFirst())?.name,

    /** Runs a failing job now, with all its attempts anew. Gives nothing where it is gone or running. */
    retry: (id: number) =>
      db
        .updateTable('jobs')
        .set({ failedAt: null, attempts: 0, leasedUntil: 0, runAt: clock.now() })
        .where('id', '=', id)
        .where('lastError', 'is not', null)
        .where((eb) => eb('failedAt', 'is not', null).or('leasedUntil', '<=', clock.now()))
        .returning('name')
        .executeTakeFirst(),

    /** Removes a job that has given up. */
    discard: (id: number) =>
      db
        .deleteFrom('jobs')
        .where('id', '=', id)
        .where('failedAt', 'is not', null)
        .returning('name')
        .executeTakeFirst(),
  };
}
