import { forKeys, inTurns } from '@tw/server-platform';
import { biddableKinds, upfrontKinds, type NoticeFacts, type NoticeKind } from '@tw/vocabulary';
import type { Db } from '../storage/tables';

/** Of consecutive ids, both ends included. */
interface Range {
  first: number;
  last: number;
}

/**
 * What the libs above may ask about many notices at once, without loading any whole. No member's
 * limits apply here.
 */
export function createNoticeLookups(db: Db) {
  const notices = db.selectFrom('notices');
  const within = ({ first, last }: Range) => notices.where((eb) => eb.between('id', first, last));
  const dated = (some: typeof notices) =>
    some
      .select(['id', 'projectId', 'collection', 'kind', 'title', 'titleKey', 'province', 'city'])
      .select(['industry', 'workType', 'buyer', 'publishedAt', 'countedAwardFen'])
      .where('publishedAt', 'is not', null)
      .$narrowType<{ publishedAt: number }>();
  const sightings = (some: typeof notices, kinds: NoticeKind[]) =>
    some
      .select(['id', 'projectId', 'titleKey', 'province', 'buyer', 'publishedAt'])
      .where('collection', '=', 'notice')
      .where('kind', 'in', kinds);
  const parties = db
    .selectFrom('noticeParties')
    .innerJoin('organisations', 'organisations.id', 'organisationId');

  return {
    lastStored: () => notices.select('storedAt').orderBy('id', 'desc').limit(1).executeTakeFirst(),

    /** Oldest first, and those with no date last. */
    async idsOfProject(projectId: number) {
      const rows = await notices
        .select('id')
        .where('projectId', '=', projectId)
        .orderBy('publishedAt', (order) => order.asc().nullsLast())
        .orderBy('id')
        .execute();
      return rows.map(({ id }) => id);
    },

    /** The notices of the projects that these are in. */
    async kinOf(ids: readonly number[]) {
      const rows = await forKeys(ids, (some) =>
        notices
          .select('id')
          .where('projectId', 'in', notices.select('projectId').where('id', 'in', some)),
      );
      return rows.map(({ id }) => id);
    },

    projectsOf: (ids: readonly number[]) =>
      forKeys(ids, (some) =>
        notices.select(['id', 'projectId', 'publishedAt']).where('id', 'in', some),
      ),

    /** Their calls and amendments, oldest first within each project. */
    biddableOfProjects: (projectIds: readonly number[]) =>
      forKeys(projectIds, (some) =>
        notices
          .select(['id', 'projectId', 'kind'])
          .where('projectId', 'in', some)
          .where('kind', 'in', biddableKinds)
          .orderBy('publishedAt', (order) => order.asc().nullsLast())
          .orderBy('id'),
      ),

    /** What each is about, with its project's buyer where it names none. */
    subjects: (ids: readonly number[]) =>
      inTurns(ids, (some) =>
        notices
          .innerJoin('projects', 'projects.id', 'notices.projectId')
          .select(['notices.id', 'projectId', 'notices.title', 'publishedAt', 'budgetFen'])
          .select(['notices.province', 'notices.city', 'county', 'industry', 'workType', 'sites'])
          .select(({ fn }) => fn.coalesce('notices.buyer', 'projects.buyer').as('buyer'))
          .where('notices.id', 'in', some)
          .orderBy('notices.id')
          .execute(),
      ),

    /** Each firm under its one name, and without the wins that a later award repeats or replaces. */
    bids: (ids: readonly number[]) =>
      inTurns(ids, (some) =>
        parties
          .select(['noticeId', 'organisations.name as firm', 'role', 'offer', 'lot', 'priceFen'])
          .where('noticeId', 'in', some)
          .where((eb) => eb.or([eb('role', '=', 'candidate'), eb('countedWin', '=', 1)]))
          .orderBy('noticeId')
          .orderBy('offer')
          .orderBy('organisationId')
          .$narrowType<{ role: 'candidate' | 'winner' }>()
          .execute(),
      ),

    /** A row for each owner of each notice. */
    purchases: (ids: readonly number[]) =>
      forKeys(ids, (some) =>
        parties
          .innerJoin('notices', 'notices.id', 'noticeId')
          .select(['organisationId as ownerId', 'organisations.name', 'noticeId', 'projectId'])
          .select(['publishedAt', 'countedAwardFen'])
          .where('noticeId', 'in', some)
          .where('role', '=', 'owner'),
      ),

    /** All that analysis counts in a range: its tender notices, their parties and their numbers of lots. */
    async countable(range: Range) {
      const inLots = await within(range)
        .innerJoin('noticeFacts', 'noticeId', 'id')
        .select(['id', 'facts'])
        .where('countedBudgetFen', 'is not', null)
        .where('facts', 'like', '%"lots":[{%')
        .execute();
      return {
        rows: await within(range)
          .select(['id', 'projectId', 'publishedAt', 'province', 'city', 'industry'])
          .select(['countedBudgetFen', 'countedAwardFen'])
          .where('collection', '=', 'notice')
          .execute(),
        lots: inLots.map(({ id, facts }) => ({
          id,
          count: (JSON.parse(facts) as Partial<NoticeFacts>).lots?.length ?? 0,
        })),
        parties: await db
          .selectFrom('noticeParties')
          .select(['noticeId', 'organisationId', 'role', 'offer', 'lot'])
          .select(['members', 'countedWin', 'countedFen'])
          .where((eb) => eb.between('noticeId', range.first, range.last))
          .orderBy('noticeId')
          .execute(),
      };
    },

    /** The dated approvals, upfront notices and results of services in the projects that a range touches. */
    harbingersAround: (range: Range) =>
      dated(notices)
        .where('projectId', 'in', within(range).select('projectId'))
        .where((eb) =>
          eb.or([
            eb('collection', '=', 'approval'),
            eb('kind', 'in', upfrontKinds),
            eb('kind', 'in', ['award', 'contract']).and('workType', '=', '服务'),
          ]),
        )
        .execute(),

    /** Oldest first. */
    datedOfProjects: (projectIds: number[]) =>
      dated(notices.where('projectId', 'in', projectIds))
        .orderBy('publishedAt')
        .orderBy('id')
        .execute(),

    ofKindsWithin: (range: Range, kinds: NoticeKind[]) => sightings(within(range), kinds).execute(),

    /** Oldest first. */
    ofKindsTitled: (titleKeys: string[], kinds: NoticeKind[]) =>
      sightings(notices.where('titleKey', 'in', titleKeys), kinds)
        .orderBy('publishedAt')
        .orderBy('id')
        .execute(),

    /** A row for each record of these batches, or one for a batch with none. `shownId` is null once a notice is taken down. */
    ofBatches: (batchIds: readonly number[]) =>
      forKeys(batchIds, (some) =>
        db
          .selectFrom('noticeBatches as batch')
          .leftJoin('noticeRecords as record', 'record.batchId', 'batch.id')
          .leftJoin('notices', 'notices.id', 'record.noticeId')
          .select(['batch.id as batchId', 'undoneAt', 'noticeId', 'notices.id as shownId'])
          .where('batch.id', 'in', some),
      ),

    async batchIdsOf(noticeId: number) {
      const records = db.selectFrom('noticeRecords').where('noticeId', '=', noticeId);
      return (await records.select('batchId').execute()).map(({ batchId }) => batchId);
    },
  };
}

export type NoticeLookups = ReturnType<typeof createNoticeLookups>;
