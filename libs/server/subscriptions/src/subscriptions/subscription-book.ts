import { isDeepStrictEqual } from 'node:util';
import {
  subscriptionTypeOf,
  type PushPlan,
  type SubscriptionDraft,
  type SubscriptionType,
} from '@tw/contract-subscriptions';
import { Refusal, type Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { replan } from '../push/replan';
import { lacksBidDesk, rightLackingFor, subscriptionsOf } from './states';

/** A member's own subscriptions, kept within the level's number and rights. */
export function createSubscriptionBook(dependencies: Dependencies) {
  const { platform, membership, notices, stored } = dependencies;
  const listOf = async (viewer: Viewer) => (await subscriptionsOf(dependencies, viewer)).own;

  async function find(viewer: Viewer, id: number) {
    const subscription = (await listOf(viewer)).find((candidate) => candidate.id === id);
    if (!subscription) throw new Refusal('notFound', '这条订阅不存在或已被删除');
    return subscription;
  }

  async function assertTypeOpen(viewer: Viewer, type: SubscriptionType) {
    const lacking = rightLackingFor(type, viewer.rights);
    if (lacking) throw await membership.upgradeRefusal(viewer, lacking);
  }

  async function assertOwnRecipients({ userId }: Viewer, { recipientIds }: PushPlan) {
    const own = (await stored.recipients.of(userId)).map(({ id }) => id);
    if (!recipientIds.every((id) => own.includes(id)))
      throw new Refusal('badInput', '所选的接收人已被删除，请重新选择');
  }

  function save(viewer: Viewer, draft: SubscriptionDraft, write: () => Promise<number>) {
    const type = subscriptionTypeOf(draft.query);
    return platform.exclusively(`subscriptions.${viewer.accountId}`, async () => {
      await assertTypeOpen(viewer, type);
      if (lacksBidDesk(draft.query, viewer.rights))
        throw await membership.upgradeRefusal(viewer, 'bidDesk');
      await assertOwnRecipients(viewer, draft.push);
      return { id: await write(), type };
    });
  }

  return {
    listOf,
    find,
    assertTypeOpen,
    assertOwnRecipients,

    create: (viewer: Viewer, draft: SubscriptionDraft) =>
      save(viewer, draft, async () => {
        const { own, heldByTeam } = await subscriptionsOf(dependencies, viewer);
        if (own.length + heldByTeam >= viewer.rights.subscriptions)
          throw await membership.upgradeRefusal(viewer, 'subscriptions');
        const newestId = await notices.newestId();
        return stored.subscriptions.insert(viewer.userId, draft, newestId, platform.clock.now());
      }),

    update: (viewer: Viewer, id: number, draft: SubscriptionDraft) =>
      save(viewer, draft, async () => {
        const { query, push, sinceNoticeId } = await find(viewer, id);
        const sameQuery = isDeepStrictEqual(query, draft.query);
        await stored.subscriptions.update(
          id,
          draft,
          sameQuery ? sinceNoticeId : await notices.newestId(),
        );
        const { userId } = viewer;
        await replan(dependencies, { userId, subscriptionId: id, before: push, after: draft.push });
        return id;
      }),
  };
}

export type SubscriptionBook = ReturnType<typeof createSubscriptionBook>;
export type OwnSubscription = Awaited<ReturnType<SubscriptionBook['find']>>;
