import { previewDays } from '@tw/contract-subscriptions';
import { RecentlyUsed } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { noticeQuery, type NoticeQuery } from '@tw/vocabulary';

/** A day with less than this share of the busiest one holds only stragglers, dated long before they were collected. */
const leastShare = 0.1;
/** The days are counted again once this many notices have arrived. */
const noticesBetweenCounts = 1000;

interface Span {
  publishedFrom: string;
  publishedTo: string;
  days: number;
}

/**
 * The recent days for which the store really has notices of a query's kinds. It may hold a month
 * of awards and a week of tenders, and a rate of tenders over 30 days would then mislead.
 */
export function createCoveredDays(search: Search, firstOfLast: (days: number) => string) {
  const kept = new RecentlyUsed<Span>(16);

  async function count({ collection, kinds }: NoticeQuery): Promise<Span> {
    const days = Array.from({ length: previewDays }, (_, at) => firstOfLast(previewDays - at));
    const counts: number[] = [];
    for (const day of days) {
      const query = noticeQuery.parse({ collection, kinds, publishedFrom: day, publishedTo: day });
      counts.push(await search.count(search.unrestricted(query)));
    }
    const isFull = (notices: number) => notices >= leastShare * Math.max(...counts);
    const [first, last] = [counts.findIndex(isFull), counts.findLastIndex(isFull)];
    return {
      publishedFrom: days[first] ?? '',
      publishedTo: days[last] ?? '',
      days: last - first + 1,
    };
  }

  return async (query: NoticeQuery, newestId: number) => {
    const stamp =
      newestId < noticesBetweenCounts ? newestId : newestId - (newestId % noticesBetweenCounts);
    const key = `${query.collection} ${query.kinds.join()} ${firstOfLast(1)} ${stamp}`;
    const span = kept.get(key) ?? (await count(query));
    kept.set(key, span);
    return span;
  };
}
