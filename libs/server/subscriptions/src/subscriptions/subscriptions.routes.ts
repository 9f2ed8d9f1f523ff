import {
  createSubscription,
  deleteSubscription,
  listSubscriptions,
  listSubscriptionTypes,
  previewSubscription,
  shareSubscription,
  subscriptionType,
  subscriptionTypes,
  switchSubscription,
  updateSubscription,
  type Subscription,
  type SubscriptionType,
} from '@tw/contract-subscriptions';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { unreadOf } from '../matches/unread';
import { createPreview } from '../preview/preview';
import { withoutRemoved } from '../recipients/recipients';
import { rightLackingFor, subscriptionsOf } from './states';
import type { SubscriptionBook } from './subscription-book';

export function subscriptionRoutes(dependencies: Dependencies, book: SubscriptionBook) {
  const { identity, membership, stored } = dependencies;
  const preview = createPreview(dependencies);

  async function ownerNamed(viewer: Viewer, named: number | undefined) {
    const userId = await identity.viewedUser(viewer, named, 'subscriptions');
    const owner = userId === viewer.userId ? viewer : await membership.viewerOfUser(userId);
    if (!owner) throw new Refusal('conflict', '该账号目前不可用，它的订阅已全部暂停');
    return owner;
  }

  async function overviewOf(owner: Viewer) {
    const recipients = await stored.recipients.of(owner.userId);
    const byType: Record<SubscriptionType, Subscription[]> = {
      bidding: [],
      upfront: [],
      proposed: [],
      owner: [],
      rival: [],
      agent: [],
    };
    const { own, heldByTeam } = await subscriptionsOf(dependencies, owner);
    const unread = await unreadOf(dependencies, owner);
    for (const subscription of own)
      byType[subscription.type].push({
        ...subscription,
        push: withoutRemoved(subscription.push, recipients),
        unread: await unread.count(subscription),
      });
    return { limit: Math.max(0, owner.rights.subscriptions - heldByTeam), byType };
  }

  return [
    route(listSubscriptions, async ({ viewer, input }) =>
      overviewOf(await ownerNamed(viewer, input.userId)),
    ),

    route(listSubscriptionTypes, ({ viewer }) =>
      subscriptionType.options
        .filter((type) => !rightLackingFor(type, viewer.rights))
        .map((type) => ({ type, label: subscriptionTypes[type].label })),
    ),

    route(createSubscription, ({ viewer, input }) => book.create(viewer, input)),

    route(
      updateSubscription,
      ({ viewer, input: { id, ...draft } }) => book.update(viewer, id, draft),
      async ({ viewer, input }) => {
        const { name, query, push } = await book.find(viewer, input.id);
        return {
          name,
          query,
          push: withoutRemoved(push, await stored.recipients.of(viewer.userId)),
        };
      },
    ),

    route(switchSubscription, async ({ viewer, input }) =>
      stored.subscriptions.setEnabled((await book.find(viewer, input.id)).id, input.enabled),
    ),

    route(shareSubscription, async ({ viewer, input }) =>
      stored.subscriptions.setShared((await book.find(viewer, input.id)).id, input.shared),
    ),

    route(deleteSubscription, async ({ viewer, input }) =>
      stored.subscriptions.remove((await book.find(viewer, input.id)).id),
    ),

    route(previewSubscription, ({ viewer, input }) => preview(viewer, input.query)),
  ];
}
