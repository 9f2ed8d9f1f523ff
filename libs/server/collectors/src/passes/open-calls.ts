import type { Notices } from '@tw/server-notices';
import { dayMs, hourMs, shanghaiIso } from '@tw/vocabulary';
import { problem } from '../problems';
import { type LinksRepository, packLink } from './links.repository';
import type { NoticeQueue } from './notice-queue';

type StoredPages = Awaited<ReturnType<Notices['storedPages']>>;
type StoredPage = NonNullable<ReturnType<StoredPages['get']>>;

const atOnce = 200;
/** The law gives bidders 20 days. */
const usualCallMs = 20 * dayMs;
const longestWatchMs = 90 * dayMs;
const closingMs = 3 * dayMs;
const failuresInARow = 3;

interface Needs {
  links: LinksRepository;
  storedPages: Notices['storedPages'];
  now(): number;
}

/** When a page is next looked at, or null. The day after the close counts, since a close is often put off late. */
function nextLook(page: StoredPage | undefined, foundAt: number | null, now: number) {
  if (!page?.isCall) return null;
  const since = page.publishedAt ?? foundAt ?? 0;
  const closesAt = page.closesAt ?? since + usualCallMs;
  if (now > Math.min(closesAt + dayMs, since + longestWatchMs)) return null;
  return now + (page.closesAt && closesAt - now < closingMs ? 8 * hourMs : dayMs);
}

/** Fetches up to `most` open calls again, so that a silent edit is stored, and stops watching the others. */
export async function rereadOpenCalls(
  { links, storedPages, now }: Needs,
  queue: NoticeQueue,
  most: number,
) {
  let [left, failures] = [most, 0];
  for (let due = await links.due(now(), atOnce); due.length > 0;) {
    const stored = await storedPages(due.map(({ url }) => url));
    for (const page of due) {
      const dueAt = nextLook(stored.get(page.url), page.foundAt, now());
      if (dueAt === null || most === 0) {
        await links.update(page.url, { watched: null, dueAt: null });
        continue;
      }
      if (left-- === 0 || failures === failuresInARow) return;
      failures = (await queue.reread(page)) ? 0 : failures + 1;
      await links.update(page.url, { dueAt });
    }
    due = await links.due(now(), atOnce);
  }
}

/** Earlier versions kept no account of pages stored without a body, or of open calls. The notices tell. */
export async function surveyEarlierLinks({ links, storedPages, now }: Needs) {
  for (let some = await links.unsurveyed(atOnce); some.length > 0;) {
    const done = some.filter(({ listed }) => listed === null).map(({ url }) => url);
    for (const [url, page] of await storedPages(done)) {
      const publishedAt = page.publishedAt === null ? undefined : shanghaiIso(page.publishedAt);
      const link = packLink({ url, title: page.title, publishedAt });
      const empty = JSON.stringify(problem('storedEmpty', { url }));
      if (!page.hasText) await links.update(url, { listed: link, attempts: 1, problem: empty });
      else if (nextLook(page, null, now()))
        await links.update(url, { watched: link, dueAt: now() });
    }
    await links.updateAll(
      some.map(({ url }) => url),
      { foundAt: 0 },
    );
    some = await links.unsurveyed(atOnce);
  }
}
