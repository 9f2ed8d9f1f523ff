import { checkSelectors, readListPage, detailLayout, listLayout } from '@tw/server-intake';
import { z } from 'zod';
import { type Collector, CollectorStop, type Link, type ListPage } from './collector';
import { fetchNotice, parsePage, refuseHalfPage, unexpectedPage } from './fetched-page';
import { isSameSite, type PoliteClient } from './polite-client';

export const siteSettings = z.strictObject({
  type: z.literal('site'),
  address: z.url({ protocol: /^https?$/ }),
  /** The first page of each list, newest notice first, relative to `address`. */
  lists: z.array(z.string().max(500)).min(1).max(100),
  /** Later pages, relative to the first. `{page}` counts from 1 and `{index}` from 0. */
  nextPages: z
    .string()
    .max(500)
    .regex(/\{(page|index)\}/, 'needs {page} or {index}')
    .optional(),
  maxPages: z.number().int().min(1).max(1000).default(25),
  list: listLayout,
  detail: detailLayout,
});

type SiteSettings = z.output<typeof siteSettings>;

export const checkSite = ({ list, detail }: SiteSettings) => checkSelectors(list, detail);

/** Collects any site of list pages that link to detail pages. */
export function createSiteCollector(site: SiteSettings, client: PoliteClient): Collector {
  async function page(firstUrl: string, number: number): Promise<ListPage> {
    const path = site.nextPages
      ?.replaceAll('{page}', String(number))
      .replaceAll('{index}', String(number - 1));
    const url = number === 1 ? firstUrl : new URL(path ?? '', firstUrl).href;
    const html = await client.page(url);
    if (html === null && number > 1) return { links: [], last: true };
    if (html === null) throw new CollectorStop('layout', `${url} is gone: the list may have moved`);

    const $ = await parsePage(url, html);
    const rows = readListPage($, site.list, url);
    if (rows === null) throw unexpectedPage(url, $.text(), site.list.container);
    refuseHalfPage(url, html);
    const links = rows.filter((row): row is Link => row.url !== undefined);
    if (links.length === 0 && number === 1)
      throw unexpectedPage(url, $.text(), `${site.list.row} with a link`);
    const cutOff = links.length > 0 && (number >= site.maxPages || path === undefined);
    return { links, last: cutOff || links.length === 0, cutOff };
  }

  const firstUrls = site.lists.map((list) => new URL(list, site.address).href);
  return {
    newestFirst: true,
    lists: () => firstUrls.map((url) => ({ name: url, page: (number) => page(url, number) })),
    notice: async (link) =>
      firstUrls.some((url) => isSameSite(link.url, url))
        ? fetchNotice(client, link, site.detail)
        : link,
  };
}
