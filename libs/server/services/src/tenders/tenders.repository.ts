import type { Answers, TenderStatus } from '@tw/contract-services';
import type { NoticeLookups } from '@tw/server-notices';
import { forKeys, pageOf, sliceOf } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import type { Insertable, Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../services.migrations';

type Row = Tables['memberTenders'];

const reviewStatuses: TenderStatus[] = ['draft', 'submitted', 'rejected'];

interface Derived {
  noticeId: number | null;
  replies: number | null;
}

function tenderOf(row: Selectable<Row> & Derived) {
  const answers: Answers = JSON.parse(row.answers);
  const published: Answers | null = JSON.parse(row.published ?? 'null');
  return {
    ...row,
    answers,
    published,
    project: answers.project ?? '',
    replies: row.replies ?? 0,
    amending: published !== null && reviewStatuses.includes(row.status),
  };
}

export type Tender = ReturnType<typeof tenderOf>;

export function createTendersRepository(db: Db, lookups: NoticeLookups) {
  const publications = db.selectFrom('tenderPublications');

  const all = () =>
    db
      .selectFrom('memberTenders')
      .selectAll()
      .select((eb) => [
        publications
          .select('batchId')
          .where('tenderId', '=', eb.ref('memberTenders.id'))
          .where('kind', '=', 'tender')
          .as('batchId'),
        eb
          .selectFrom('entrustmentReplies')
          .select(({ fn }) => fn.countAll<number>().as('replies'))
          .whereRef('tenderId', '=', 'memberTenders.id')
          .as('replies'),
      ]);

  // A notice is found through its batch each time, since staff may merge it or undo the batch.
  async function noticesOf(rows: { batchId: number | null }[]) {
    const found = await lookups.ofBatches(rows.flatMap(({ batchId }) => batchId ?? []));
    return new Map<number | null, (typeof found)[number]>(found.map((one) => [one.batchId, one]));
  }

  async function withNotices(rows: Awaited<ReturnType<ReturnType<typeof all>['execute']>>) {
    const notices = await noticesOf(rows);
    return rows.map(({ batchId, ...row }) =>
      tenderOf({ ...row, noticeId: notices.get(batchId)?.noticeId ?? null }),
    );
  }

  async function listed(query: ReturnType<typeof all>, paging: Paging) {
    const { total, items } = await pageOf(query.orderBy('id', 'desc'), sliceOf(paging));
    return { total, items: await withNotices(items) };
  }

  return {
    find: async (id: number) => (await withNotices(await all().where('id', '=', id).execute()))[0],
    of: async (userId: number) => withNotices(await all().where('userId', '=', userId).execute()),
    pageOfUser: (userId: number, paging: Paging) =>
      listed(all().where('userId', '=', userId), paging),

    pageOfBrand(brand: string, { status, ...paging }: Paging & { status?: TenderStatus }) {
      let query = all()
        .where('brand', '=', brand)
        .where((eb) => eb('status', '!=', 'draft').or('published', 'is not', null));
      // A tender is published whatever is becoming of its amendment.
      if (status === 'published')
        query = query
          .where('published', 'is not', null)
          .where('status', 'in', [status, ...reviewStatuses]);
      else if (status) query = query.where('status', '=', status);
      return listed(status === 'submitted' ? query.orderBy('updatedAt') : query, paging);
    },

    insert: (tender: Insertable<Row>) =>
      db.insertInto('memberTenders').values(tender).returning('id').executeTakeFirstOrThrow(),
    update: (id: number, changes: Updateable<Row>) =>
      db.updateTable('memberTenders').set(changes).where('id', '=', id).execute(),
    remove: (id: number) => db.deleteFrom('memberTenders').where('id', '=', id).execute(),

    addPublication: (publication: Tables['tenderPublications']) =>
      db.insertInto('tenderPublications').values(publication).execute(),
    removePublications: (tenderId: number) =>
      db
        .deleteFrom('tenderPublications')
        .where('tenderId', '=', tenderId)
        .returning('batchId')
        .execute(),

    /** The tenders that say otherwise than their calls, which data editors can take down and put back. */
    async outOfStep(tenderId?: number) {
      const calls = await publications
        .innerJoin('memberTenders as tender', 'tender.id', 'tenderId')
        .select(['tender.id', 'status', 'batchId'])
        .where('kind', '=', 'tender')
        .$if(tenderId !== undefined, (all) => all.where('tender.id', '=', tenderId ?? 0))
        .execute();
      const notices = await noticesOf(calls);
      return calls.filter(({ status, batchId }) => {
        const { shownId = null, noticeId, undoneAt = null } = notices.get(batchId) ?? {};
        const isGone = shownId === null && (noticeId ?? undoneAt) !== null;
        return status === 'removed' ? shownId !== null : isGone;
      });
    },

    async hasTermination(tenderId: number) {
      const own = publications.where('tenderId', '=', tenderId);
      return (await own.select('kind').execute()).some(({ kind }) => kind === 'failed');
    },

    /** The newest of its notices that states the terms. */
    async termsNoticeOf(tenderId: number) {
      const own = await publications
        .select('batchId')
        .where('tenderId', '=', tenderId)
        .where('kind', '!=', 'failed')
        .orderBy('batchId', 'desc')
        .execute();
      const notices = await noticesOf(own);
      return own.flatMap(({ batchId }) => notices.get(batchId)?.noticeId ?? [])[0];
    },

    async entrustmentBehind(noticeId: number) {
      const entrusted = publications
        .innerJoin('memberTenders as tender', 'tender.id', 'tenderId')
        .select('tender.id')
        .where('tender.type', '=', 'entrustment');
      const [tender] = await forKeys(await lookups.batchIdsOf(noticeId), (some) =>
        entrusted.where('batchId', 'in', some),
      );
      return tender;
    },
  };
}

export type TendersRepository = ReturnType<typeof createTendersRepository>;
