import { noticeQuery, shanghaiDay, type listSubscriptionMatches } from '@tw/contract';
import type { Viewer } from '@tw/server-platform';
import type { Selection } from '@tw/server-search';
import type { z } from 'zod';
import type { Dependencies } from '../dependencies';
import type { OwnSubscription } from '../subscriptions/subscription-book';
import { publishedSince } from './published-since';
import { isUnread, readMarkOf } from './read-mark';
import { reasonsFor } from './reasons';

type Paging = Omit<z.output<typeof listSubscriptionMatches.input>, 'id'>;

const shownToday = 5;

/** Matches are never stored: they are a search, so the two cannot disagree. */
export function createMatches({ platform, notices, search, stored }: Dependencies) {
  async function newestId() {
    const everything = search.unrestricted(noticeQuery.parse({}));
    return (await search.find(everything, { sort: 'date', limit: 0 })).newestId;
  }

  const idsOf = async (selection: Selection) =>
    (await search.find(selection, { sort: 'date', limit: Infinity })).ids;

  async function unreadIds(viewer: Viewer, subscription: OwnSubscription, upToId?: number) {
    if (subscription.state !== 'active') return [];
    const selection = { ...(await search.restrict(subscription.query, viewer)), upToId };
    const { afterId, firstDay } = readMarkOf(subscription);
    const arrived = await idsOf({ ...selection, afterId });
    const recent = firstDay ? await idsOf(publishedSince(selection, firstDay)) : [];
    const ids = [...new Set([...recent, ...arrived])];
    const read = await notices.marks.readAmong(viewer.userId, ids);
    return ids.filter((id) => !read.has(id));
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
        const todays = await idsOf(publishedSince(selection, day));
        const { ids: latest } = await search.find(selection, { sort: 'date', limit: shownToday });
        return { id, type, name, today: todays.length, todays, latest };
      }),
    );
    const latest = await notices.summaries(
      [...new Set(found.flatMap((one) => one.latest))],
      viewer,
    );
    latest.sort((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0) || b.id - a.id);
    return {
      total: new Set(found.flatMap(({ todays }) => todays)).size,
      items: latest.slice(0, shownToday),
      subscriptions: found,
    };
  }

  async function markRead({ id, readUpToId }: OwnSubscription, upToId = Infinity) {
    const seenUpTo = Math.min(upToId, await newestId());
    await stored.subscriptions.setReadUpTo(id, Math.max(readUpToId, seenUpTo));
  }

  return { newestId, unreadIds, list, today, markRead };
}

export type Matches = ReturnType<typeof createMatches>;
