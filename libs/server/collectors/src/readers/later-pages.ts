import { parseTime } from '@tw/notice-reader';
import { dayMs } from '@tw/vocabulary';
import type { Link, ListPage } from './collector';

const longestGapMs = 90 * dayMs;

/** Epoint's pager is drawn by a script, which is given the page size and the total. */
export function pagerOf(html: string) {
  const [, size, total] = /pageSize:\s*(\d+),\s*total:\s*(\d+)/.exec(html) ?? [];
  return total === undefined ? undefined : { size: Number(size), total: Number(total) };
}

const timesOf = (links: Link[]) => links.flatMap((link) => parseTime(link.publishedAt ?? '') ?? []);

/** Whether the page is far older than the pace of the one before can explain. */
function leapsBack(before: Link[], links: Link[]) {
  const [earlier, later] = [timesOf(before), timesOf(links)];
  if (earlier.length < 5 || later.length === 0) return false;
  const oldest = Math.min(...earlier);
  return oldest - Math.max(...later) > Math.max(longestGapMs, 3 * (Math.max(...earlier) - oldest));
}

/**
 * Some sites rebuild only their first pages, and leave older ones behind them. The list is then
 * cut off at the page before, whose rows tell whether it joins up with what is known.
 */
export function endingAtStalePage(pageOf: (number: number) => Promise<ListPage>) {
  let before = { number: 0, links: [] as Link[] };
  return async (number: number): Promise<ListPage> => {
    const page = await pageOf(number);
    if (before.number === number - 1 && leapsBack(before.links, page.links))
      return { links: before.links, last: true, cutOff: true };
    before = { number, links: page.links };
    return page;
  };
}
