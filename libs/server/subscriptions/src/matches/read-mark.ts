import type { NoticeSummary } from '@tw/contract';
import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import type { StoredSubscription } from '../subscriptions/subscriptions.repository';

const daysUnreadAtFirst = 3;

/** Unopened matches above `afterId` are unread, and so are those published from `firstDay` on. */
interface ReadMark {
  afterId: number;
  firstDay: string | null;
}

/** Until it is first marked read, a subscription offers the days before it was made as news too. */
export const readMarkOf = ({
  readUpToId,
  sinceNoticeId,
  createdAt,
}: StoredSubscription): ReadMark =>
  readUpToId > 0
    ? { afterId: readUpToId, firstDay: null }
    : {
        afterId: sinceNoticeId,
        firstDay: shanghaiDay(createdAt - (daysUnreadAtFirst - 1) * dayMs),
      };

export function isUnread(
  { id, publishedAt, read }: NoticeSummary,
  { afterId, firstDay }: ReadMark,
) {
  const recent =
    firstDay !== null && publishedAt !== null && publishedAt >= startOfShanghaiDay(firstDay);
  return !read && (id > afterId || recent);
}
