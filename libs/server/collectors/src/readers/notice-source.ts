import { detailLayout, readDetailPage } from '@tw/server-intake';
import { z } from 'zod';
import { problem } from '../problems';
import { CollectorStop, type Link } from './collector';
import { fetchNotice, parsePage, readNoticePage, unexpectedPage } from './fetched-page';
import { fieldTemplate, jsonFields, readFields } from './json-fields';
import { withTrustedKind } from './list-defaults';
import { isSameSite, type PoliteClient } from './polite-client';
import { saying } from './settings-fault';
import { parseReply, sendRequest, siteRequest } from './site-request';
import { lackingIn, placeholdersIn, valuesIn } from './template';

/** Where a listed notice's text is. */
const noticeSource = z
  .discriminatedUnion('from', [
    z.strictObject({ from: z.literal('page') }),
    z.strictObject({ from: z.literal('row') }),
    z.strictObject({
      from: z.literal('request'),
      /** Its placeholders are the parameters of the notice's own address, and those of `pattern`. */
      request: siteRequest,
      /** Sent before it, where it needs a value that only the site knows: the reply is `{first}`. */
      first: siteRequest.optional(),
      /** A part of the notice's address: `/bulletin/{id}.html`. */
      pattern: z
        .string()
        .max(200)
        .refine(
          (pattern) => placeholdersIn(pattern).length <= 3,
          saying('takes up to 3 placeholders', '至多含有 3 个占位符'),
        )
        .optional(),
      /** For a reply in JSON. Without them, the reply is a page. */
      fields: z.intersection(jsonFields, z.looseObject({ html: fieldTemplate })).optional(),
    }),
  ])
  .default({ from: 'page' });

/** The settings of any site that say how its notices are read. */
export const noticeSettings = {
  notice: noticeSource,
  /** A second host, for a site that keeps its notices apart from its lists. */
  noticeHost: z.hostname().optional(),
  detail: detailLayout.prefault({}),
};

type Site = z.output<z.ZodObject<typeof noticeSettings>> & { address: string };

/** HTML from a JSON string, which some sites escape once more, without its styles and with whole links. */
async function bodyOf(written: string, url: string) {
  const isEscaped = !written.includes('<') && written.includes('&lt;');
  const html = isEscaped ? (await parsePage(url, written)).text() : written;
  const $ = await parsePage(url, html);
  if (!$.text().trim() && $('img, a[href]').length === 0) return undefined;
  return readDetailPage($, { body: 'body' }, url)?.html;
}

const parametersOf = (url: string) =>
  Object.fromEntries(new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]));

export const isElsewhere = ({ address, notice, noticeHost }: Site, { url }: Link) =>
  notice.from !== 'row' && !isSameSite(url, address) && new URL(url).host !== noticeHost;

async function fetchWhole(client: PoliteClient, site: Site, link: Link): Promise<Link> {
  const { address, notice, detail } = site;
  if (notice.from === 'row')
    return { ...link, html: link.html && (await bodyOf(link.html, link.url)) };
  if (isElsewhere(site, link)) return link;
  if (notice.from === 'page') return fetchNotice(client, link, detail);

  const { first, request, pattern, fields } = notice;
  const values: Record<string, unknown> = {
    ...parametersOf(link.url),
    ...(pattern && valuesIn(link.url, pattern)),
  };
  if (first && !lackingIn(first, values)) {
    const sent = await sendRequest(client, address, first, values);
    values.first = parseReply(sent.url, sent.text ?? '');
  }
  const lacking = lackingIn([first, request], values);
  if (lacking)
    throw unexpectedPage(link.url, '', problem('noValue', { url: link.url, part: lacking }));
  const { url, text } = await sendRequest(client, address, request, values);
  if (text === null) throw new CollectorStop('layout', problem('pageGone', { url }));
  if (!fields) return readNoticePage(link, detail, url, text);

  const read = await readFields(fields, parseReply(url, text), address);
  const html = read.html && (await bodyOf(read.html, link.url));
  if (!html) throw unexpectedPage(url, text, problem('noPart', { url, part: fields.html }));
  return { ...link, ...read, url: link.url, html };
}

/** The whole notice, or the list's own words where it is on another site. */
export const readNotice = async (client: PoliteClient, site: Site, link: Link) =>
  withTrustedKind(await fetchWhole(client, site, link));
