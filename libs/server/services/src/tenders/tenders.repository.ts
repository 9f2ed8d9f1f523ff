import type { Answers, TenderStatus } from '@tw/contract-services';
import { pageOf, sliceOf, type Db, type Tables } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import { sql, type Insertable, type Selectable, type Updateable } from 'kysely';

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

export function createTendersRepository(db: Db) {
  // A notice is found through its batch each time, since staff may merge it or undo the batch.
  const publishedNotices = () =>
    db
      .selectFrom('tenderPublications as publication')
      .innerJoin('noticeRecords as record', 'record.batchId', 'publication.batchId');

  const all = () =>
    db
      .selectFrom('memberTenders')
      .selectAll()
      .select((eb) => [
        publishedNotices()
          .select('record.noticeId')
          .where('publication.tenderId', '=', eb.ref('memberTenders.id'))
          .where('publication.kind', '=', 'tender')
          .as('noticeId'),
        eb
          .selectFrom('entrustmentReplies')
          .select(({ fn }) => fn.countAll<number>().as('replies'))
          .whereRef('tenderId', '=', 'memberTenders.id')
          .as('replies'),
      ]);

  async function listed(query: ReturnType<typeof all>, paging: Paging) {
    const { total, items } = await pageOf(query.orderBy('id', 'desc'), sliceOf(paging));
    return { total, items: items.map(tenderOf) };
  }

  return {
    async find(id: number) {
      const row = await all().where('id', '=', id).executeTakeFirst();
      return row && tenderOf(row);
    },
    of: async (userId: number) =>
      (await all().where('userId', '=', userId).execute()).map(tenderOf),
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
    outOfStep(tenderId?: number) {
      const isShown = sql<boolean>`notices.id is not null`;
      const isGone = sql<boolean>`notices.id is null and coalesce(record.id, batch.undone_at) is not null`;
      return db
        .selectFrom('tenderPublications as publication')
        .innerJoin('memberTenders as tender', 'tender.id', 'publication.tenderId')
        .innerJoin('noticeBatches as batch', 'batch.id', 'publication.batchId')
        .leftJoin('noticeRecords as record', 'record.batchId', 'batch.id')
        .leftJoin('notices', 'notices.id', 'record.noticeId')
        .select('tender.id')
        .where('publication.kind', '=', 'tender')
        .where((eb) =>
          eb.or([
            eb('tender.status', '=', 'removed').and(isShown),
            eb('tender.status', '!=', 'removed').and(isGone),
          ]),
        )
        .$if(tenderId !== undefined, (all) => all.where('tender.id', '=', tenderId ?? 0))
        .execute();
    },

    async hasTermination(tenderId: number) {
      const own = db.selectFrom('tenderPublications').where('tenderId', '=', tenderId);
      return (await own.select('kind').execute()).some(({ kind }) => kind === 'failed');
    },

    /** The newest of its notices that states the terms. */
    termsNoticeOf: (tenderId: number) =>
      publishedNotices()
        .select('record.noticeId')
        .where('publication.tenderId', '=', tenderId)
        .where('publication.kind', '!=', 'failed')
        .orderBy('publication.batchId', 'desc')
        .executeTakeFirst(),

    entrustmentBehind: (noticeId: number) =>
      publishedNotices()
        .innerJoin('memberTenders as tender', 'tender.id', 'publication.tenderId')
        .select('tender.id')
        .where('record.noticeId', '=', noticeId)
        .where('tender.type', '=', 'entrustment')
        .executeTakeFirst(),
  };
}

export type TendersRepository = ReturnType<typeof createTendersRepository>;
