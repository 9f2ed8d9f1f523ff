import { subscriptionDraft } from '@tw/contract-subscriptions';
import { accountClosed } from '@tw/server-identity';
import { noticesReread, noticeStored } from '@tw/server-notices';
import { every, handle, on, type Viewer } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { dayMs, minuteMs } from '@tw/vocabulary';
import type { z } from 'zod';
import { createMatches } from './matches/matches';
import { matchRoutes } from './matches/matches.routes';
import { createAlerts } from './messages/alerts';
import { createMessagesRepository } from './messages/messages.repository';
import { createPost } from './messages/post';
import { createDelivery } from './push/deliver';
import { deliveryJob } from './push/delivery-job';
import { createNoticeMatching, matchJob } from './push/match-notices';
import { createMatcherCache } from './push/matcher-cache';
import { createPushesRepository } from './push/pushes.repository';
import { logKeptMs } from './push/withholding';
import { shownRecipient } from './recipients/recipients';
import { createRecipientsRepository } from './recipients/recipients.repository';
import { recipientRoutes } from './recipients/recipients.routes';
import { unsubscribeRoutes } from './recipients/unsubscribe.routes';
import { subscriptionsMigrations, type Tables } from './subscriptions.migrations';
import { createLicenceNotice } from './subscriptions/licence-notice';
import { subscriptionsOf } from './subscriptions/states';
import { createSubscriptionBook } from './subscriptions/subscription-book';
import { createSubscriptionsRepository } from './subscriptions/subscriptions.repository';
import { subscriptionRoutes } from './subscriptions/subscriptions.routes';

export function createSubscriptions(lower: UpToSearch) {
  const { clock, transaction } = lower.platform;
  const db = lower.platform.tables<Tables>();
  const stored = {
    subscriptions: createSubscriptionsRepository(db),
    recipients: createRecipientsRepository(db),
    pushes: createPushesRepository(db),
    messages: createMessagesRepository(db),
  };
  const dependencies = { ...lower, stored };
  const book = createSubscriptionBook(dependencies);
  const matches = createMatches(dependencies);
  const currentMatcher = createMatcherCache(stored.subscriptions);
  const post = createPost(dependencies);
  const alerts = createAlerts(dependencies, post);

  const erase = ({ userId }: { userId: number }) =>
    transaction(async () => {
      for (const repository of Object.values(stored)) await repository.erase(userId);
    });

  async function removeOld() {
    await stored.pushes.removeBefore(clock.now() - logKeptMs);
    await stored.messages.removeBefore(clock.now() - logKeptMs);
  }

  return {
    migrations: subscriptionsMigrations,
    routes: [
      ...subscriptionRoutes(dependencies, book),
      ...matchRoutes(dependencies, book, matches, post),
      ...recipientRoutes(dependencies, book, post),
      ...unsubscribeRoutes(dependencies, post),
    ],
    jobs: [
      on(noticeStored, matchJob, createNoticeMatching(dependencies, currentMatcher)),
      // Built ahead of need, so that the next notice does not wait for it.
      every(minuteMs, 'subscriptions.refresh-matcher', currentMatcher),
      on(noticesReread, 'subscriptions.ask-for-licences', createLicenceNotice(dependencies)),
      handle(deliveryJob, createDelivery(dependencies, post)),
      alerts.job,
      on(accountClosed, 'subscriptions.erase', erase),
      every(dayMs, 'subscriptions.remove-old', removeOld),
    ],

    alert: alerts.alert,

    activeOf: async (viewer: Viewer) =>
      (await book.listOf(viewer)).filter(({ state }) => state === 'active'),

    /** The member's own subscriptions, and how many more the level allows. */
    async placesOf(viewer: Viewer) {
      const { own, heldByTeam } = await subscriptionsOf(dependencies, viewer);
      return { own, room: Math.max(0, viewer.rights.subscriptions - own.length - heldByTeam) };
    },

    /** The active subscriptions that the team shares, and the member's own. */
    ofTeam: async (viewer: Viewer) =>
      (await subscriptionsOf(dependencies, viewer)).team.filter(
        ({ state, shared, userId }) => state === 'active' && (shared || userId === viewer.userId),
      ),

    /** Subscribes as the member would, within the level. */
    subscribe: (viewer: Viewer, draft: z.input<typeof subscriptionDraft>) =>
      book.create(viewer, subscriptionDraft.parse(draft)),

    personalData: async (userId: number) => ({
      subscriptions: (await stored.subscriptions.of(userId)).map(
        ({ name, type, query, push, enabled, shared, createdAt }) => ({
          name,
          type,
          query,
          push,
          enabled,
          shared,
          createdAt,
        }),
      ),
      pushRecipients: (await stored.recipients.of(userId)).map((recipient) =>
        shownRecipient(lower.messaging, recipient),
      ),
      followPlan: await stored.recipients.followPlanOf(userId),
      pushLog: await post.withOutcomes(await stored.messages.allOf(userId)),
    }),
  };
}

export type Subscriptions = ReturnType<typeof createSubscriptions>;
