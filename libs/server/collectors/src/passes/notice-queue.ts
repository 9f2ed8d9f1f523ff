import type { Row } from '@tw/server-intake';
import { dayMs, shanghaiIso } from '@tw/vocabulary';
import { problem, type SourceProblem } from '../problems';
import { type Collector, CollectorStop } from '../readers/collector';
import { type LinksRepository, type ListedPage, packLink } from './links.repository';
import { printOf } from './page-print';

/** So many new pages in a row are a new layout, and the lists are read first. */
const oddPagesInARow = 3;
const retriesInARow = 10;
/** A page that alone is refused this often is refused for its own sake. */
const refusalsOfOnePage = 3;
/** A page that has been missing this long, while others can be read, has been withdrawn. */
const withdrawnAfterMs = 3 * dayMs;

interface Needs {
  collector: Collector;
  links: LinksRepository;
  now(): number;
  /** Gives the reason where the row was rejected. */
  store(row: Row): Promise<SourceProblem | null>;
}

const endsRun = ({ cause }: CollectorStop) => cause === 'throttled' || cause === 'captcha';

/**
 * Fetches and stores the notices that the lists have shown. A page that cannot be read is stored as the
 * list gave it, so that members learn of it, and stays owed until it is read.
 */
export function createNoticeQueue({ collector, links, now, store }: Needs) {
  const tried = new Set<string>();
  let hasRead = false;
  let inARow = 0;

  let breakage: CollectorStop | undefined;

  async function owe(
    { url, link, attempts, ...page }: ListedPage,
    stop: Pick<CollectorStop, 'problem' | 'meanwhile'>,
  ) {
    // A column's kind is a guess until the page is read, and what a row has stated stays.
    const { kind: _, ...row }: Row = stop.meanwhile ?? link;
    if (page.print === null && page.problem?.code !== stop.problem.code) await store(row);
    await links.update(url, {
      listed: packLink(link),
      attempts: attempts + 1,
      problem: JSON.stringify(stop.problem),
    });
  }

  async function keep({ url, link, print: before }: ListedPage, row: Row) {
    const print = printOf(row);
    if (print !== before) {
      // The store takes a version that it has seen for no news, but a page may go back to an earlier one.
      const mark = before && row.html && { html: `${row.html}<!-- ${shanghaiIso(now())} -->` };
      const rejection = await store({ ...row, ...(mark || {}) });
      if (rejection) throw new CollectorStop('layout', rejection);
    }
    const watch = { watched: packLink(link), dueAt: now() + dayMs };
    await links.update(url, { ...watch, listed: null, attempts: 0, problem: null, print });
  }

  /** Gives what kept the page from being read. The caller decides whether it is owed. */
  async function read(page: ListedPage) {
    tried.add(page.url);
    try {
      await keep(page, await collector.notice(page.link));
      hasRead = true;
      return null;
    } catch (error) {
      if (error instanceof CollectorStop) return error;
      throw error;
    }
  }

  async function collect(page: ListedPage) {
    const stop = await read(page);
    inARow = stop ? inARow + 1 : 0;
    if (!stop) return;
    await owe(page, stop);
    if (endsRun(stop) && (page.attempts < refusalsOfOnePage || stop.retryAfterMs > 0)) throw stop;
    if (endsRun(stop)) inARow = retriesInARow;
    if (page.attempts === 0 && inARow >= oddPagesInARow) breakage ??= stop;
  }

  return {
    async collectNew() {
      for (const page of breakage ? [] : await links.untried()) if (!breakage) await collect(page);
    },

    /** Goes through all that is owed while the site gives pages, and stores the titles of the rest. */
    async collectOwed() {
      inARow = 0;
      for (const page of await links.owed()) {
        if (tried.has(page.url)) continue;
        if (inARow < retriesInARow) await collect(page);
        else if (!page.problem)
          await owe(page, { problem: problem('storedEmpty', { url: page.url }) });
      }
    },

    /** An open call's page once more. One that is gone has been withdrawn, which is no fault. */
    async reread(page: ListedPage) {
      const stop = tried.has(page.url) ? null : await read(page);
      if (!stop || stop.problem.code === 'pageGone') return true;
      await owe(page, stop);
      if (endsRun(stop)) throw stop;
      return false;
    },

    /** What is still owed at the end of a run, and the stop that many new pages met. */
    async close() {
      const owed = [];
      for (const page of await links.owed()) {
        const isLongGone =
          page.problem?.code === 'pageGone' && now() - (page.foundAt ?? 0) > withdrawnAfterMs;
        if (isLongGone && hasRead && tried.has(page.url))
          await links.update(page.url, { listed: null, watched: null, problem: null });
        else owed.push(page);
      }
      return { owed, breakage };
    },
  };
}

export type NoticeQueue = ReturnType<typeof createNoticeQueue>;
