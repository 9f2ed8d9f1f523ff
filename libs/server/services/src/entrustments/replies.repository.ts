import type { Answers } from '@tw/contract-services';
import { pageOf, sliceOf } from '@tw/server-platform';
import type { Paging } from '@tw/vocabulary';
import type { Db } from '../services.migrations';

const replyOf = <Row extends { answers: string }>(row: Row) => ({
  ...row,
  answers: JSON.parse(row.answers) as Answers,
});

export function createRepliesRepository(db: Db) {
  const all = () => db.selectFrom('entrustmentReplies').selectAll();
  const to = (tenderId: number) => all().where('tenderId', '=', tenderId);
  const removal = () => db.deleteFrom('entrustmentReplies');

  return {
    async find(tenderId: number, userId: number) {
      const row = await to(tenderId).where('userId', '=', userId).executeTakeFirst();
      return row ? replyOf(row) : null;
    },

    async pageTo(tenderId: number, paging: Paging) {
      const { total, items } = await pageOf(to(tenderId).orderBy('id', 'desc'), sliceOf(paging));
      return { total, items: items.map(replyOf) };
    },

    repliersTo: async (tenderId: number) =>
      (await to(tenderId).clearSelect().select('userId').execute()).map(({ userId }) => userId),

    by: async (userId: number) => (await all().where('userId', '=', userId).execute()).map(replyOf),

    save(tenderId: number, userId: number, given: Answers, updatedAt: number) {
      const content = { answers: JSON.stringify(given), updatedAt };
      return db
        .insertInto('entrustmentReplies')
        .values({ tenderId, userId, ...content })
        .onConflict((conflict) => conflict.columns(['tenderId', 'userId']).doUpdateSet(content))
        .execute();
    },

    remove: (tenderId: number, userId: number) =>
      removal().where('tenderId', '=', tenderId).where('userId', '=', userId).execute(),
    removeTo: (tenderId: number) => removal().where('tenderId', '=', tenderId).execute(),
    removeBy: (userId: number) => removal().where('userId', '=', userId).execute(),
  };
}
