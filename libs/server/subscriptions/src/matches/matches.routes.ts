import {
  explainNoticeDelivery,
  getNewestNoticeId,
  listFollowedChanges,
  listSubscriptionMatches,
  listTodaysMatches,
  markSubscriptionRead,
} from '@tw/contract-subscriptions';
import { route } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import type { Post } from '../messages/post';
import type { SubscriptionBook } from '../subscriptions/subscription-book';
import type { Matches } from './matches';
import { createVerdicts } from './verdict';

const followedChangesShown = 6;

export function matchRoutes(
  dependencies: Dependencies,
  book: SubscriptionBook,
  matches: Matches,
  post: Post,
) {
  const { notices } = dependencies;
  const verdictOn = createVerdicts(dependencies, book, post);

  return [
    route(listSubscriptionMatches, async ({ viewer, input: { id, ...paging } }) => {
      const subscription = await book.find(viewer, id);
      await book.assertTypeOpen(viewer, subscription.type);
      return matches.list(viewer, subscription, paging);
    }),

    route(markSubscriptionRead, async ({ viewer, input }) =>
      matches.markRead(await book.find(viewer, input.id), input.upToId),
    ),

    route(getNewestNoticeId, matches.newestId),

    route(listTodaysMatches, async ({ viewer }) =>
      matches.today(
        viewer,
        (await book.listOf(viewer)).filter(({ state }) => state === 'active'),
      ),
    ),

    route(listFollowedChanges, async ({ viewer }) =>
      notices.summaries(
        await notices.marks.followedNews(viewer.userId, followedChangesShown),
        viewer,
      ),
    ),

    route(explainNoticeDelivery, ({ viewer, input }) => verdictOn(viewer, input.id)),
  ];
}
