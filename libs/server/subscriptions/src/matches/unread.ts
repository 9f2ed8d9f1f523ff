import type { Viewer } from '@tw/server-platform';
import type { Selection } from '@tw/server-search';
import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import type { OwnSubscription } from '../subscriptions/subscription-book';
import { publishedSince } from './published-since';
import { readMarkOf } from './read-mark';

interface Part {
  offset: number;
  limit: number;
  upToId?: number;
}

/** A member's unread matches. The index counts them, since one import can bring a million. */
export async function unreadOf({ notices, search }: Dependencies, viewer: Viewer) {
  const readIds = await notices.marks.readIds(viewer.userId);
  const find = (selection: Selection, offset: number, limit: number) =>
    search.find(selection, { sort: 'date', offset, limit });

  async function slice(subscription: OwnSubscription, { offset, limit, upToId }: Part) {
    if (subscription.state !== 'active') return { total: 0, ids: [] };
    const selection = await search.restrict(subscription.query, viewer);
    const withoutIds = [...readIds, ...(selection.withoutIds ?? [])];
    const unopened = { ...selection, withoutIds, upToId };
    const { afterId, firstDay } = readMarkOf(subscription);
    if (firstDay === null) return find({ ...unopened, afterId }, offset, limit);

    // The first days' matches lead. The arrivals follow, less their newest, which are among those.
    const firstDays = await find(publishedSince(unopened, firstDay), offset, limit);
    const room = limit - firstDays.ids.length;
    const all = { ...unopened, afterId, upToId: upToId ?? firstDays.newestId };
    // A date in the future can sort last, so those are left out by id.
    const postdated =
      room > 0 ? await search.ids(publishedSince(all, shanghaiDay(all.now + dayMs))) : [];
    const arrived = { ...all, withoutIds: [...withoutIds, ...postdated] };
    const inBoth = await search.count(publishedSince(arrived, firstDay));
    const rest = await find(arrived, inBoth + Math.max(0, offset - firstDays.total), room);
    return { total: firstDays.total + rest.total - inBoth, ids: [...firstDays.ids, ...rest.ids] };
  }

  return {
    slice,
    count: async (subscription: OwnSubscription) =>
      (await slice(subscription, { offset: 0, limit: 0 })).total,
  };
}
