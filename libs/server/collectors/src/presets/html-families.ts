import type { z } from 'zod';
import type { siteSettings } from '../readers/site-collector';

type HtmlSite = Omit<z.input<typeof siteSettings>, 'kinds'>;

/** Rows known by the form of their links, for a site whose markup around them has not been seen. */
export const rowsLinkingTo = (link: string) => ({
  container: 'body',
  row: `li:has(${link}), tr:has(${link})`,
  link,
});

/** A notice's path on an Epoint site holds its category and then its day. */
const epointRows = rowsLinkingTo('a[href*="/00"][href*="/20"][href$=".html"]');

/** Epoint's plain pages. A script draws the pager, and most sites ask for a captcha after six pages. */
export const epointPages = (address: string, lists: string[], body?: string): HtmlSite => ({
  type: 'site',
  address,
  lists,
  nextPages: '{page}.html',
  maxPages: 6,
  list: epointRows,
  detail: { body },
});

/** The older face of 易招标. */
export const yzbPages = (address: string, columns: string[], body?: string): HtmlSite => ({
  type: 'site',
  address,
  lists: columns.map((column) => `/cms/channel/${column}/index.htm`),
  nextPages: '?pageNo={page}',
  list: { container: '#list1', row: 'li' },
  detail: { body },
});
