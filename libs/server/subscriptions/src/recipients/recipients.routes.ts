import {
  addPushRecipient,
  getPushSettings,
  listPushLog,
  removePushRecipient,
  saveFollowPlan,
  testPushRecipient,
} from '@tw/contract-subscriptions';
import { route, sliceOf } from '@tw/server-platform';
import { startOfLastDays } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import type { Post } from '../messages/post';
import { following } from '../push/pushes.repository';
import { replan } from '../push/replan';
import type { SubscriptionBook } from '../subscriptions/subscription-book';
import { createRecipients, withoutRemoved } from './recipients';

export function recipientRoutes(dependencies: Dependencies, book: SubscriptionBook, post: Post) {
  const { platform, messaging, identity, stored } = dependencies;
  const recipients = createRecipients(dependencies, post);

  return [
    route(getPushSettings, async ({ viewer }) => {
      const own = await stored.recipients.of(viewer.userId);
      return {
        recipients: await Promise.all(own.map(recipients.show)),
        followPlan: withoutRemoved(await stored.recipients.followPlanOf(viewer.userId), own),
        mailAvailable: messaging.mailConfigured,
      };
    }),

    route(
      saveFollowPlan,
      async ({ viewer, input }) => {
        await book.assertOwnRecipients(viewer, input);
        const { userId } = viewer;
        await platform.transaction(async () => {
          const before = await stored.recipients.followPlanOf(userId);
          await stored.recipients.saveFollowPlan(userId, input);
          await replan(dependencies, { userId, subscriptionId: following, before, after: input });
        });
      },
      async ({ viewer: { userId } }) =>
        withoutRemoved(
          await stored.recipients.followPlanOf(userId),
          await stored.recipients.of(userId),
        ),
    ),

    route(addPushRecipient, async ({ viewer, input, brand }) =>
      recipients.show(await recipients.add(viewer, input, brand)),
    ),

    route(removePushRecipient, ({ viewer, input }) => recipients.remove(viewer, input.id)),

    route(testPushRecipient, ({ viewer, input, brand }) =>
      recipients.test(viewer, input.id, brand),
    ),

    route(listPushLog, async ({ viewer, input }) => {
      const userId = await identity.viewedUser(viewer, input.userId, 'deliveries');
      const since = input.days ? startOfLastDays(input.days, platform.clock.now()) : 0;
      const { total, items } = await stored.messages.page(userId, since, sliceOf(input));
      return { total, items: await post.withOutcomes(items) };
    }),
  ];
}
