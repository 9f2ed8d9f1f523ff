import type { Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import type { DueNotice } from './due-notices';
import { entryKeyOf, tellsOfChanges } from './push-keys';
import { inbox, type Destination } from './pushes.repository';
import { nextPushTime } from './schedule';

/** A sent mail cannot be added to, so the lots that follow it go together at the next of these hours. */
const catchUpHours = [8, 20];

/**
 * Finds, for each due notice, the lots of its entry that the destination has already had. Outside
 * the inbox, a lot that follows them is put off, unless that would run into its next deadline.
 */
export async function joinEarlierLots(
  { platform, notices, stored }: Dependencies,
  viewer: Viewer,
  destination: Destination,
  due: DueNotice[],
) {
  const keyOf = ({ notice }: DueNotice) => (tellsOfChanges(notice) ? null : entryKeyOf(notice));
  const keys = due.flatMap((item) => keyOf(item) ?? []);
  const sent = await stored.pushes.sentInEntries(destination, keys);
  const shown = await notices.summaries([...new Set(sent.map(({ noticeId }) => noticeId))], viewer);

  const ready: DueNotice[] = [];
  for (const item of due) {
    const key = keyOf(item);
    const sentAt = sent.filter(({ entryKey }) => entryKey === key).map((lot) => lot.sentAt);
    const mayWait = item.isAtOnce && destination.recipientId !== inbox && sentAt.length > 0;
    const catchUpAt = mayWait ? nextPushTime(catchUpHours, Math.max(...sentAt) + 1) : 0;
    if (catchUpAt > platform.clock.now() && catchUpAt < (item.notice.nextDeadline?.at ?? Infinity))
      await stored.pushes.setDueAt(item.pushes, catchUpAt);
    else ready.push({ ...item, earlier: shown.filter((lot) => entryKeyOf(lot) === key) });
  }
  return ready;
}
