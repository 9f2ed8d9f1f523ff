import { readListPage } from '@tw/server-intake';
import type { Link } from '../readers/collector';
import { parsePage } from '../readers/fetched-page';
import type { PoliteClient } from '../readers/polite-client';
import type { List, Page } from './find-list';
import { findPagings } from './find-pager';
import { finding } from './findings';
import { stopIn } from './trial';

/** Whether page 2, addressed in this way, has rows that page 1 lacks. */
async function leadsOn(
  page: Page,
  { layout, rows }: List,
  nextPages: string,
  client: PoliteClient,
) {
  const url = new URL(nextPages.replaceAll('{page}', '2').replaceAll('{index}', '1'), page.url)
    .href;
  const later = await stopIn(async () => {
    const html = await client.page(url);
    return html === null ? null : readListPage(await parsePage(url, html), layout, url);
  });
  const known = new Set(rows.map(({ title }) => title));
  return Array.isArray(later) && later.some(({ title }) => !known.has(title));
}

async function pagingOf(page: Page, list: List, client: PoliteClient) {
  for (const { guessed, ...paging } of findPagings(page)) {
    if (await leadsOn(page, list, paging.nextPages, client)) return { paging, warnings: [] };
    if (!guessed) return { paging, warnings: [finding('pageTwo')] };
  }
  return { warnings: [finding('onePage')] };
}

/** The settings and the rows of a list in plain HTML. */
export async function htmlSource(page: Page, list: List, client: PoliteClient) {
  const { origin, pathname, search } = new URL(page.url);
  const { paging, warnings } = await pagingOf(page, list, client);
  return {
    settings: {
      type: 'site' as const,
      address: origin,
      lists: [pathname.replace(/^\/+/, '/') + search],
      ...paging,
      list: list.layout,
    },
    links: list.rows.filter((row): row is Link => row.url !== undefined),
    warnings,
  };
}
