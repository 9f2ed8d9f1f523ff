import { pushPlan, subscriptionTypeOf, type SubscriptionDraft } from '@tw/contract-subscriptions';
import { forKeys } from '@tw/server-platform';
import { noticeQuery } from '@tw/vocabulary';
import type { Selectable } from 'kysely';
import type { Db, Tables } from '../subscriptions.migrations';

function fromRow(row: Selectable<Tables['subscriptions']>) {
  const query = noticeQuery.parse(JSON.parse(row.query));
  return {
    ...row,
    query,
    type: subscriptionTypeOf(query),
    push: pushPlan.parse(JSON.parse(row.push)),
    enabled: row.enabled === 1,
    shared: row.shared === 1,
  };
}
export type StoredSubscription = ReturnType<typeof fromRow>;

const toRow = ({ name, query, push }: SubscriptionDraft) => ({
  name,
  query: JSON.stringify(query),
  push: JSON.stringify(push),
});

export function createSubscriptionsRepository(db: Db) {
  const all = () => db.selectFrom('subscriptions').selectAll();
  const one = (id: number) => db.updateTable('subscriptions').where('id', '=', id);

  /** The row stays locked until the transaction ends, so revisions become visible in order. */
  async function nextRevision() {
    const { value } = await db
      .updateTable('subscriptionRevision')
      .set((eb) => ({ value: eb('value', '+', 1) }))
      .returning('value')
      .executeTakeFirstOrThrow();
    return value;
  }

  return {
    /** Oldest first. */
    of: async (userId: number) =>
      (await all().where('userId', '=', userId).orderBy('id').execute()).map(fromRow),

    byIds: async (ids: readonly number[]) =>
      (await forKeys(ids, (some) => all().where('id', 'in', some))).map(fromRow),

    async usersWantingEligible() {
      const rows = await db
        .selectFrom('subscriptions')
        .select('userId')
        .distinct()
        .where('enabled', '=', 1)
        .where('query', 'like', '%"fit":"eligible"%')
        .execute();
      return rows.map(({ userId }) => userId);
    },

    revision: async () =>
      (await db.selectFrom('subscriptionRevision').select('value').executeTakeFirstOrThrow()).value,

    /** The queries written after a revision, keyed for a matcher. Fit is left to be judged on delivery. */
    async queriesAfter(revision: number) {
      const rows = await db
        .selectFrom('subscriptions')
        .select(['id', 'query'])
        .where('revision', '>', revision)
        .execute();
      return rows.map(({ id, query }) => ({
        key: id,
        query: { ...noticeQuery.parse(JSON.parse(query)), fit: undefined },
      }));
    },

    async insert(userId: number, draft: SubscriptionDraft, newestNoticeId: number, now: number) {
      const { id } = await db
        .insertInto('subscriptions')
        .values({
          ...toRow(draft),
          userId,
          enabled: 1,
          firstSinceNoticeId: newestNoticeId,
          sinceNoticeId: newestNoticeId,
          readUpToId: 0,
          revision: await nextRevision(),
          createdAt: now,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      return id;
    },

    update: async (id: number, draft: SubscriptionDraft, sinceNoticeId: number) =>
      one(id)
        .set({ ...toRow(draft), sinceNoticeId, revision: await nextRevision() })
        .execute(),

    setEnabled: (id: number, enabled: boolean) =>
      one(id)
        .set({ enabled: Number(enabled) })
        .execute(),
    setShared: (id: number, shared: boolean) =>
      one(id)
        .set({ shared: Number(shared) })
        .execute(),
    setReadUpTo: (id: number, readUpToId: number) => one(id).set({ readUpToId }).execute(),
    remove: (id: number) => db.deleteFrom('subscriptions').where('id', '=', id).execute(),
    erase: (userId: number) =>
      db.deleteFrom('subscriptions').where('userId', '=', userId).execute(),
  };
}

export type SubscriptionsRepository = ReturnType<typeof createSubscriptionsRepository>;
