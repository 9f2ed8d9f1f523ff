import { openBidStages } from '@tw/contract-bid-desk';
import { forKeys, inChunks } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import type { Selectable } from 'kysely';
import type { Db, Tables } from '../bid-desk.migrations';
import type { Card } from './card';

type Draft = Omit<Card, 'id' | 'revision'>;

const parsed = ({ course, ...row }: Selectable<Tables['bidCards']>): Card => ({
  ...row,
  proceedings: JSON.parse(course),
  entered: JSON.parse(row.entered),
  deposits: JSON.parse(row.deposits),
});

const serialised = ({ proceedings, entered, deposits, ...plain }: Draft) => ({
  ...plain,
  course: JSON.stringify(proceedings),
  entered: JSON.stringify(entered),
  deposits: JSON.stringify(deposits),
});

export function createCardsRepository(db: Db) {
  const cards = db.selectFrom('bidCards').selectAll().orderBy('id');
  const keys = db.selectFrom('bidCards').select(['id', 'accountId']).orderBy('id');
  const followers = db.selectFrom('bidCardNotices').select('cardId');
  const all = async (query: typeof cards) => (await query.execute()).map(parsed);

  return {
    find: async (id: number) => (await all(cards.where('id', '=', id)))[0],
    ofAccount: (accountId: number) => all(cards.where('accountId', '=', accountId)),
    withManager: (accountId: number) =>
      all(cards.where('accountId', '=', accountId).where('manager', 'is not', null)),
    ownedBy: (userId: number) => all(cards.where('ownerId', '=', userId)),
    following: (accountId: number, noticeId: number) =>
      all(
        cards
          .where('accountId', '=', accountId)
          .where('id', 'in', followers.where('noticeId', '=', noticeId)),
      ),

    outlinesOf: (accountId: number) =>
      db
        .selectFrom('bidCards')
        .select(['id', 'noticeId', 'lot', 'stage', 'ownerId'])
        .where('accountId', '=', accountId)
        .orderBy('id')
        .execute(),

    keys: () => keys.execute(),
    keysOf: (accountId: number) => keys.where('accountId', '=', accountId).execute(),
    keysToRemindOf: (now: number) => keys.where('remindAt', '<=', now).execute(),
    async keysFollowing(noticeIds: number[]) {
      const found = await forKeys(noticeIds, (some) =>
        keys.where('id', 'in', followers.where('noticeId', 'in', some)),
      );
      return [...new Map(found.map((key) => [key.id, key])).values()];
    },

    async noticeIdsOf(cardIds: number[]) {
      const links = db.selectFrom('bidCardNotices').select('noticeId');
      const rows = await forKeys(cardIds, (some) => links.where('cardId', 'in', some));
      return distinct(rows.map(({ noticeId }) => noticeId));
    },

    async openNoticeIds(accountId: number) {
      const rows = await db
        .selectFrom('bidCardNotices')
        .innerJoin('bidCards', 'bidCards.id', 'cardId')
        .select('bidCardNotices.noticeId')
        .distinct()
        .where('accountId', '=', accountId)
        .where('stage', 'in', openBidStages)
        .execute();
      return rows.map(({ noticeId }) => noticeId);
    },

    insert: async (draft: Draft) =>
      parsed(
        await db
          .insertInto('bidCards')
          .values(serialised(draft))
          .returningAll()
          .executeTakeFirstOrThrow(),
      ),

    update: ({ id, revision, ...card }: Card) =>
      db
        .updateTable('bidCards')
        .set({ ...serialised(card), revision: revision + 1 })
        .where('id', '=', id)
        .execute(),

    async linkNotices({ id: cardId, proceedings }: Card) {
      await db.deleteFrom('bidCardNotices').where('cardId', '=', cardId).execute();
      for (const steps of inChunks(proceedings.steps))
        await db
          .insertInto('bidCardNotices')
          .values(steps.map(({ id }) => ({ noticeId: id, cardId })))
          .execute();
    },

    async remove(id: number) {
      for (const table of ['bidCardNotices', 'bidChecklist', 'bidJournal'] as const)
        await db.deleteFrom(table).where('cardId', '=', id).execute();
      await db.deleteFrom('bidCards').where('id', '=', id).execute();
    },
  };
}
