import { openFeed } from '@tw/contract-open-api';
import { noticeStored, type Notices } from '@tw/server-notices';
import { on, Refusal, route, type Platform } from '@tw/server-platform';
import { cursorAt, placeOf } from './cursor';
import { createFeedRepository } from './feed.repository';

/** An entry says only that a notice was touched, so jobs may repeat or run in any order. */
export function createFeed({ platform, notices }: { platform: Platform; notices: Notices }) {
  const entries = createFeedRepository(platform.tables());

  // PostgreSQL gives out ids before commit. Without the lock, a reader could pass a place whose row
  // is yet to be committed, and would never see it.
  const job = on(noticeStored, 'open-api.feed', ({ added, changed, removed }) =>
    platform.exclusively('open-api.feed', () =>
      entries.moveToEnd([...added, ...changed, ...removed]),
    ),
  );

  const feedRoute = route(openFeed, async ({ input: { cursor, size }, viewer }) => {
    const end = await entries.end();
    const start = cursor === 'now' ? end : placeOf(cursor, platform.restores);
    if (start === undefined || start > end)
      throw new Refusal(
        'conflict',
        '该 cursor 不是本站当前数据发出的，请清空副本，不带 cursor 从头同步',
      );

    const found = await entries.after(start, size + 1);
    const page = found.slice(0, size);
    const ids = page.map(({ noticeId }) => noticeId);
    const shown = new Map((await notices.summaries(ids, viewer)).map((one) => [one.id, one]));
    const place = page.at(-1)?.place ?? start;
    return {
      items: ids.map((id) => ({ id, notice: shown.get(id) ?? null })),
      cursor:
        page.length === 0 && cursor.includes('-') ? cursor : cursorAt(place, platform.restores),
      more: found.length > size,
    };
  });

  return { job, route: feedRoute };
}
