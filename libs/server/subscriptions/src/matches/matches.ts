import type { listSubscriptionMatches } from '@tw/contract-subscriptions';
import { sliceOf, type Viewer } from '@tw/server-platform';
import { distinct, shanghaiDay } from '@tw/vocabulary';
import type { z } from 'zod';
import type { Dependencies } from '../dependencies';
import type { OwnSubscription } from '../subscriptions/subscription-book';
import { publishedSince } from './published-since';
import { isUnread, readMarkOf } from './read-mark';
import { reasonsFor } from './reasons';
import { unreadOf } from './unread';

type Paging = Omit<z.output<typeof listSubscriptionMatches.input>, 'id'>;

const shownToday = 5;

/** Matches are never stored: they are a search, so the two cannot disagree. */
export function createMatches(dependencies: Dependencies) {
  const { platform, notices, search, stored } = dependencies;
  const { newestId } = search;

  async function slice(viewer: Viewer, subscription: OwnSubscription, paging: Required<Paging>) {
    const { unreadOnly, upToId } = paging;
    const part = sliceOf(paging);
    if (unreadOnly)
      return (await unreadOf(dependencies, viewer)).slice(subscription, { ...part, upToId });
    const selection = await search.restrict(subscription.query, viewer);
    return search.find({ ...selection, upToId }, { ...part, sort: 'date' });
  }

  async function list(viewer: Viewer, subscription: OwnSubscription, paging: Paging) {
    const { memberQuery: query, state } = subscription;
    const upToId = paging.upToId ?? (await newestId());
    const { total, ids } = await slice(viewer, subscription, { ...paging, upToId });
    const now = platform.clock.now();
    const reasons = new Map(
      (await notices.matchables(ids)).map((notice) => [notice.id, reasonsFor(query, notice, now)]),
    );
    const items = (await notices.summaries(ids, viewer, query)).map((summary) => ({
      ...summary,
      unread: state === 'active' && isUnread(summary, readMarkOf(subscription)),
      reasons: reasons.get(summary.id) ?? [],
    }));
    return { total, items, newestId: upToId };
  }

  async function today(viewer: Viewer, active: readonly OwnSubscription[]) {
    const day = shanghaiDay(platform.clock.now());
    const found = await Promise.all(
      active.map(async ({ id, type, name, query }) => {
        const selection = await search.restrict(query, viewer);
        const todays = await search.ids(publishedSince(selection, day));
        const { ids: latest } = await search.find(selection, { sort: 'date', limit: shownToday });
        return { id, type, name, today: todays.length, todays, latest };
      }),
    );
    const latest = (await notices.datesOf(distinct(found.flatMap((one) => one.latest))))
      .sort((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0) || b.id - a.id)
      .slice(0, shownToday)
      .map(({ id }) => id);
    const ofToday = new Set<number>();
    for (const { todays } of found) for (const id of todays) ofToday.add(id);
    return {
      total: ofToday.size,
      items: await notices.summaries(latest, viewer),
      subscriptions: found,
    };
  }

  async function markRead({ id, readUpToId }: OwnSubscription, upToId = Infinity) {
    const seenUpTo = Math.min(upToId, await newestId());
    await stored.subscriptions.setReadUpTo(id, Math.max(readUpToId, seenUpTo));
  }

  return { newestId, list, today, markRead };
}

export type Matches = ReturnType<typeof createMatches>;
