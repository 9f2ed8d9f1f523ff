import { noticeQuery, shanghaiDay, type listSubscriptionMatches } from '@tw/contract';
import type { Viewer } from '@tw/server-platform';
import type { Selection } from '@tw/server-search';
import type { z } from 'zod';
import type { Dependencies } from '../dependencies';
import type { OwnSubscription } from '../subscriptions/subscription-book';
import { reasonsFor } from './reasons';

type Paging = Omit<z.output<typeof listSubscriptionMatches.input>, 'id'>;

const shownToday = 6;

/** Matches are never stored: they are a search, so the two cannot disagree. */
export function createMatches({ platform, notices, search, stored }: Dependencies) {
  async function newestId() {
    const everything = search.unrestricted(noticeQuery.parse({}));
    return (await search.find(everything, { sort: 'date', limit: 0 })).newestId;
  }

  async function idsOf(selection: Selection) {
    const batches: number[][] = [];
    for await (const ids of search.scan(selection, 'date')) batches.push(ids);
    return batches.flat();
  }

  async function unreadIds(viewer: Viewer, subscription: OwnSubscription, upToId?: number) {
    if (subscription.state !== 'active') return [];
    const selection = await search.restrict(subscription.query, viewer);
    const arrived = await idsOf({ ...selection, afterId: subscription.readUpToId, upToId });
    const read = await notices.marks.readAmong(viewer.userId, arrived);
    return arrived.filter((id) => !read.has(id));
  }

  async function slice(viewer: Viewer, subscription: OwnSubscription, paging: Required<Paging>) {
    const { page, size, unreadOnly, upToId } = paging;
    const offset = (page - 1) * size;
    if (unreadOnly) {
      const unread = await unreadIds(viewer, subscription, upToId);
      return { total: unread.length, ids: unread.slice(offset, offset + size) };
    }
    const selection = await search.restrict(subscription.query, viewer);
    return search.find({ ...selection, upToId }, { sort: 'date', limit: size, offset });
  }

  async function list(viewer: Viewer, subscription: OwnSubscription, paging: Paging) {
    const { query, readUpToId, state } = subscription;
    const upToId = paging.upToId ?? (await newestId());
    const { total, ids } = await slice(viewer, subscription, { ...paging, upToId });
    const now = platform.clock.now();
    const reasons = new Map(
      (await notices.matchables(ids)).map((notice) => [notice.id, reasonsFor(query, notice, now)]),
    );
    const items = (await notices.summaries(ids, viewer, query)).map((summary) => ({
      ...summary,
      unread: state === 'active' && summary.id > readUpToId && !summary.read,
      reasons: reasons.get(summary.id) ?? [],
    }));
    return { total, items, newestId: upToId };
  }

  async function today(viewer: Viewer, active: readonly OwnSubscription[]) {
    const publishedFrom = shanghaiDay(platform.clock.now());
    const found = await Promise.all(
      active.map(async (subscription) => ({
        ...subscription,
        ids: await idsOf(await search.restrict({ ...subscription.query, publishedFrom }, viewer)),
      })),
    );
    const latestFirst = [...new Set(found.flatMap(({ ids }) => ids))].sort((a, b) => b - a);
    return {
      total: latestFirst.length,
      items: await notices.summaries(latestFirst.slice(0, shownToday), viewer),
      subscriptions: found.map(({ id, type, name, ids }) => ({
        id,
        type,
        name,
        today: ids.length,
      })),
    };
  }

  async function markRead({ id, readUpToId }: OwnSubscription, upToId = Infinity) {
    const seenUpTo = Math.min(upToId, await newestId());
    await stored.subscriptions.setReadUpTo(id, Math.max(readUpToId, seenUpTo));
  }

  async function leaveUnread(viewer: Viewer, { id, query }: OwnSubscription, count: number) {
    if (count === 0) return;
    const lastFirst = (await idsOf(await search.restrict(query, viewer))).sort((a, b) => b - a);
    await stored.subscriptions.setReadUpTo(id, lastFirst[count] ?? 0);
  }

  return { newestId, unreadIds, list, today, markRead, leaveUnread };
}

export type Matches = ReturnType<typeof createMatches>;
