import { pushPlan, type PushPlan } from '@tw/contract-subscriptions';
import type { Insertable, Selectable } from 'kysely';
import type { Db, Tables } from '../subscriptions.migrations';

export type Recipient = Selectable<Tables['pushRecipients']>;

export function createRecipientsRepository(db: Db) {
  const all = () => db.selectFrom('pushRecipients').selectAll();

  return {
    of: (userId: number) => all().where('userId', '=', userId).orderBy('id').execute(),
    find: (userId: number, id: number) =>
      all().where('userId', '=', userId).where('id', '=', id).executeTakeFirst(),
    byToken: (token: string) => all().where('unsubscribeToken', '=', token).executeTakeFirst(),

    insert: (recipient: Insertable<Tables['pushRecipients']>) =>
      db.insertInto('pushRecipients').values(recipient).returningAll().executeTakeFirstOrThrow(),

    unsubscribe: (token: string, now: number) =>
      db
        .updateTable('pushRecipients')
        .set({ unsubscribedAt: now })
        .where('unsubscribeToken', '=', token)
        .where('unsubscribedAt', 'is', null)
        .execute(),

    resubscribe: (token: string) =>
      db
        .updateTable('pushRecipients')
        .set({ unsubscribedAt: null })
        .where('unsubscribeToken', '=', token)
        .execute(),

    remove: (id: number) => db.deleteFrom('pushRecipients').where('id', '=', id).execute(),

    async followPlanOf(userId: number) {
      const row = await db
        .selectFrom('followPlans')
        .select('push')
        .where('userId', '=', userId)
        .executeTakeFirst();
      return pushPlan.parse(row ? JSON.parse(row.push) : {});
    },

    async saveFollowPlan(userId: number, plan: PushPlan) {
      const push = JSON.stringify(plan);
      await db
        .insertInto('followPlans')
        .values({ userId, push })
        .onConflict((conflict) => conflict.column('userId').doUpdateSet({ push }))
        .execute();
    },

    async erase(userId: number) {
      await db.deleteFrom('pushRecipients').where('userId', '=', userId).execute();
      await db.deleteFrom('followPlans').where('userId', '=', userId).execute();
    },
  };
}

export type RecipientsRepository = ReturnType<typeof createRecipientsRepository>;
