import { inTurns, type Db } from '@tw/server-platform';
import { grouped } from '@tw/vocabulary';
import type { Bid } from './contest';

export function createContestsRepository(db: Db) {
  const subjects = () =>
    db
      .selectFrom('notices')
      .innerJoin('projects', 'projects.id', 'notices.projectId')
      .select(['notices.id', 'projectId', 'notices.title', 'publishedAt', 'budgetFen'])
      .select(['notices.province', 'notices.city', 'county', 'industry', 'workType', 'sites'])
      .select(({ fn }) => fn.coalesce('notices.buyer', 'projects.buyer').as('buyer'));

  return {
    subjects: (ids: readonly number[]) =>
      inTurns(ids, (some) =>
        subjects().where('notices.id', 'in', some).orderBy('notices.id').execute(),
      ),

    /** By notice, each firm under its one name, and without the wins that a later award repeats or replaces. */
    async bids(noticeIds: readonly number[]) {
      const rows = await inTurns(noticeIds, (some) =>
        db
          .selectFrom('noticeParties')
          .innerJoin('organisations', 'organisations.id', 'organisationId')
          .select(['noticeId', 'organisations.name as firm', 'role', 'offer', 'lot', 'priceFen'])
          .where('noticeId', 'in', some)
          .where((eb) => eb.or([eb('role', '=', 'candidate'), eb('countedWin', '=', 1)]))
          .orderBy('noticeId')
          .orderBy('offer')
          .orderBy('organisationId')
          .$narrowType<Pick<Bid, 'role'>>()
          .execute(),
      );
      return grouped(rows, ({ noticeId }) => noticeId);
    },
  };
}

export type ContestsRepository = ReturnType<typeof createContestsRepository>;
