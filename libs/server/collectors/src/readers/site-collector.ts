import { readListPage, listLayout } from '@tw/server-intake';
import { z } from 'zod';
import { problem } from '../problems';
import { type Collector, CollectorStop, type Link, type ListPage } from './collector';
import { blockingIn, parsePage, refuseHalfPage, unexpectedPage } from './fetched-page';
import { endingAtStalePage, pagerOf } from './later-pages';
import { listDefaults, withDefaults } from './list-defaults';
import { isElsewhere, noticeSettings, readNotice } from './notice-source';
import { isSameSite, type PoliteClient } from './polite-client';
import { checkSelectors, saying } from './settings-fault';

const numbered = /\{(page|index)\}/;

export const siteSettings = z.strictObject({
  type: z.literal('site'),
  address: z.url({ protocol: /^https?$/ }),
  ...listDefaults,
  /** Each list, newest notice first, relative to `address`: its first page, or all with `{page}`. */
  lists: z.array(z.string().max(500)).min(1).max(100),
  /** Later pages, relative to the first. `{page}` counts from 1 and `{index}` from 0, and `{name}` is the first's name. */
  nextPages: z
    .string()
    .max(500)
    .refine(
      (path) => numbered.test(path),
      saying('needs {page} or {index}', '须含有 {page} 或 {index}'),
    )
    .optional(),
  maxPages: z.number().int().min(1).max(1000).default(25),
  list: listLayout,
  ...noticeSettings,
});

type SiteSettings = z.output<typeof siteSettings>;

export const checkSite = ({ list, detail }: SiteSettings) => checkSelectors(list, detail);

/** Undefined where the list has no later pages. */
function pageAddress({ address, nextPages }: SiteSettings, list: string, number: number) {
  const filled = (template: string) =>
    template.replaceAll('{page}', String(number)).replaceAll('{index}', String(number - 1));
  const own = new URL(filled(list), address);
  if (number === 1 || numbered.test(list)) return own.href;
  const name = /([^/.]*)[^/]*$/.exec(own.pathname)?.[1] ?? '';
  return nextPages && new URL(filled(nextPages).replaceAll('{name}', name), own).href;
}

/** Collects any site of list pages that link to detail pages. */
export function createSiteCollector(site: SiteSettings, client: PoliteClient): Collector {
  async function page(list: string, number: number): Promise<ListPage> {
    const url = pageAddress(site, list, number) ?? '';
    const html = await client.page(url);
    if (html === null && number > 1) return { links: [], last: true };
    if (html === null) throw new CollectorStop('layout', problem('listGone', { url }));

    const $ = await parsePage(url, html);
    const rows = readListPage($, site.list, url, { strays: true });
    if (rows === null)
      throw unexpectedPage(url, $.text(), problem('noPart', { url, part: site.list.container }));
    refuseHalfPage(url, html);
    const links = rows.filter((row): row is Link => row.url !== undefined);
    // A later page with no rows ends the list, unless it was sent in place of one.
    if (links.length === 0 && (number === 1 || blockingIn($.text())))
      throw unexpectedPage(url, $.text(), problem('noRows', { url, part: site.list.row }));

    const pager = pagerOf(html);
    const ends = links.length === 0 || (pager !== undefined && number * pager.size >= pager.total);
    const cutOff = !ends && (number >= site.maxPages || !pageAddress(site, list, 2));
    return {
      links: links.map((link) => withDefaults(link, site, list)),
      unlinked: rows.find(({ url, publishedAt }) => !url && publishedAt)?.title,
      total: pager?.total,
      last: ends || cutOff,
      cutOff,
    };
  }

  const lists = site.lists.map((list) => ({
    name: pageAddress(site, list, 1) ?? list,
    page: endingAtStalePage((number) => page(list, number)),
  }));
  /** A list may be on another host than `address`. */
  const siteOf = ({ url }: Link) => ({
    ...site,
    address: lists.find(({ name }) => isSameSite(url, name))?.name ?? site.address,
  });
  return {
    newestFirst: true,
    lists: () => lists,
    notice: (link) => readNotice(client, siteOf(link), link),
    isElsewhere: (link) => isElsewhere(siteOf(link), link),
  };
}
