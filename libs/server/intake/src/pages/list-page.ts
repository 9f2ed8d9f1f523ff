import type { CheerioAPI } from 'cheerio';
import { firstDateIn, squeezed, valueIn, webAddress } from './page-values';
import type { ListLayout } from './site-layout';

/** What a list says of a notice, as a row to import. */
export type Listed = { title: string; url?: string; publishedAt?: string } & Record<
  string,
  string | undefined
>;

/** The value runs to the next space or bar: `地域：江西 采购人：…`. */
function afterLabel(text: string, label: string) {
  const rest = text.replaceAll('：', ':').split(`${label}:`)[1];
  const value = rest?.trim().split(/[|\s]/)[0];
  return value?.includes(':') ? undefined : value;
}

/** The page's rows that link to something, or null where it has no such list. */
export function readListPage($: CheerioAPI, layout: ListLayout, pageUrl?: string): Listed[] | null {
  const container = $(layout.container);
  if (container.length === 0) return null;
  return container
    .find(layout.row)
    .toArray()
    .flatMap((element) => {
      const row = $(element);
      const link = row.find(layout.link).first();
      const title = layout.title
        ? valueIn(row, layout.title)
        : squeezed(link.attr('title') || link.text());
      if (link.length === 0 || title === '') return [];
      // A title or an excerpt may hold a date or a label of its own.
      const rest = row.clone();
      rest.find(layout.link).first().remove();
      if (rest.children().not('p').length > 0) rest.children('p').remove();
      const text = squeezed(rest.text());
      const labelled = Object.entries(layout.labelled).map(
        ([name, label]) => [name, afterLabel(text, label)] as const,
      );
      const publishedAt = firstDateIn(layout.date ? valueIn(row, layout.date) : text);
      return [
        {
          ...Object.fromEntries(labelled),
          title,
          url: webAddress(link.attr('href'), pageUrl),
          publishedAt,
        },
      ];
    });
}
