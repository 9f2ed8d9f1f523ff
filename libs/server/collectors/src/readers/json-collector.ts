import { readListPage } from '@tw/server-intake';
import { addDays, startOfShanghaiDay } from '@tw/vocabulary';
import { problem } from '../problems';
import { type Collector, CollectorStop, type Link, type ListPage } from './collector';
import { daysOfPass } from './days-of-pass';
import { parsePage, unexpectedPage } from './fetched-page';
import { readFields } from './json-fields';
import type { JsonSettings } from './json-settings';
import { listKey, withDefaults } from './list-defaults';
import { isElsewhere, readNotice } from './notice-source';
import type { PoliteClient } from './polite-client';
import { arrayNamed, parseReply, sendRequest } from './site-request';
import { placeholdersIn, valueAt } from './template';

type ListValues = JsonSettings['lists'][number];

/** A list with nothing in this long is taken to be asked for wrongly. */
const longestLullDays = 180;
/** A page may lack a few withdrawn notices. */
const fullEnough = 0.8;

const windowOf = (firstDay: string, lastDay: string) => ({
  from: startOfShanghaiDay(firstDay),
  to: startOfShanghaiDay(addDays(lastDay, 1)) - 1000,
});

/** Collects a site whose lists come as JSON. Where its request has a window, each day is a list. */
export function createJsonCollector(site: JsonSettings, client: PoliteClient): Collector {
  const { address, pageSize: size } = site;
  const hasWindow = placeholdersIn(site.request).includes('from');

  async function linksIn(rows: unknown, list: ListValues, url: string) {
    if (site.list && typeof rows === 'string')
      return readListPage(await parsePage(url, rows), site.list, address, { strays: true });
    if (!Array.isArray(rows)) return null;
    const read = rows.map((row: object) => readFields(site.fields, { ...row, list }, address));
    return Promise.all(read);
  }

  async function ask(list: ListValues, page: number, window?: object) {
    const paging = { page, index: page - 1, offset: (page - 1) * size, size };
    const values = { ...list, ...paging, ...window };
    const { url, text } = await sendRequest(client, address, site.request, values);
    if (text === null) throw new CollectorStop('layout', problem('listGone', { url }));
    const reply = parseReply(url, (site.variable && arrayNamed(site.variable, text)) || text);
    const stated = site.total && Number.parseInt(String(valueAt(reply, site.total)));
    const total = typeof stated === 'number' && stated >= 0 ? stated : undefined;
    const rows = valueAt(reply, site.rows);
    const isEmpty = total === 0 || (page > 1 && (rows === null || rows === ''));
    const listed = (await linksIn(rows, list, url)) ?? (isEmpty ? [] : null);
    if (!listed) throw unexpectedPage(url, text, problem('noRows', { url, part: site.rows }));
    const links = listed
      .filter((row): row is Link => Boolean(row.title && row.url))
      .map((link) => withDefaults(link, site, list));
    if (links.length < listed.length * fullEnough)
      throw new CollectorStop('layout', problem('noLinks', { url }));
    if (site.fields.publishedAt && links.length > 0 && !links.some((link) => link.publishedAt))
      throw new CollectorStop('layout', problem('noDates', { url }));
    // One row may have no text of its own, but not a page of them.
    const { html: part } = site.fields;
    if (part && links.length >= 3 && !links.some((link) => link.html))
      throw new CollectorStop('layout', problem('noPart', { url, part }));
    const unlinked = listed.find((row) => row.title && !row.url)?.title;
    return { url, links, unlinked, rows: listed.length, total };
  }

  function pagesOf(list: ListValues, window?: object) {
    let before = { page: 0, urls: '' };
    return async (page: number): Promise<ListPage & { url: string }> => {
      const { url, links, unlinked, rows, total } = await ask(list, page, window);
      const left = total === undefined ? undefined : total - (page - 1) * size;
      const due = Math.min(size, left ?? 0);
      if (rows < due * fullEnough && (rows === 0 || due !== left))
        throw new CollectorStop('partial', problem('fewRows', { url, page, rows, due }));

      // A site that ignores the page number sends the same rows for ever.
      const urls = links.map((link) => link.url).join();
      const repeats = before.page === page - 1 && before.urls === urls;
      if (repeats && due > 0)
        throw new CollectorStop('layout', problem('otherPage', { url, page }));
      before = { page, urls };
      // A total may itself stop at what the pages can show, so a full last page means that there is more.
      const mayHaveMore =
        rows > 0 && (left === undefined ? page > 1 || rows >= size : left >= size);
      const cutOff = mayHaveMore && (repeats || page >= site.maxPages);
      const ends = rows === 0 || page >= site.maxPages || (left !== undefined && left <= size);
      return { url, links, unlinked, total, cutOff, last: cutOff || ends };
    };
  }

  const nameOf = (list: ListValues) => listKey(list) || site.request.path;

  function wholeList(list: ListValues) {
    const pageOf = pagesOf(list);
    return {
      name: nameOf(list),
      async page(number: number) {
        const page = await pageOf(number);
        if (number === 1 && page.links.length === 0)
          throw new CollectorStop(
            'layout',
            problem('emptyList', { url: page.url, list: nameOf(list) }),
          );
        return page;
      },
    };
  }

  /** A wrong code or date field gives an empty day or old rows, and never an error. */
  function listByDay(list: ListValues, days: string[]) {
    const [today = ''] = days;
    let recent: Link[] | undefined;

    async function confirmEmpty(day: string, url: string) {
      recent ??= (await ask(list, 1, windowOf(addDays(today, -longestLullDays), today))).links;
      if (recent.length === 0)
        throw new CollectorStop(
          'layout',
          problem('longEmpty', { url, list: nameOf(list), days: longestLullDays }),
        );
      if (recent.some(({ publishedAt }) => publishedAt?.startsWith(day)))
        throw new CollectorStop('partial', problem('emptyDay', { url, day }));
    }

    return days.map((day) => {
      const pageOf = pagesOf(list, windowOf(day, day));
      const isAstray = ({ publishedAt = day }: Link) =>
        publishedAt < addDays(day, -1) || publishedAt >= addDays(day, 2);
      return {
        name: `${day} ${nameOf(list)}`,
        day,
        async page(number: number) {
          const page = await pageOf(number);
          if (number === 1 && page.links.length === 0) await confirmEmpty(day, page.url);
          if (page.links.length > 0 && page.links.every(isAstray))
            throw new CollectorStop(
              'layout',
              problem('otherDays', { url: page.url, list: nameOf(list) }),
            );
          return page;
        },
      };
    });
  }

  return {
    // A day is read whole, since sites date a notice back to the hour at which it was due.
    newestFirst: !hasWindow,
    lists: (pass) =>
      hasWindow
        ? site.lists.flatMap((list) => listByDay(list, daysOfPass(pass, site.firstDays)))
        : site.lists.map(wholeList),
    notice: (link) => readNotice(client, site, link),
    isElsewhere: (link) => isElsewhere(site, link),
  };
}
