import { z } from 'zod';
import { problem } from '../problems';
import { CollectorStop } from './collector';
import { unexpectedPage } from './fetched-page';
import type { PoliteClient } from './polite-client';
import { saying } from './settings-fault';
import { fillJson, fillText, type Json, parseJson } from './template';

const parameters = z.record(z.string().max(100), z.union([z.string().max(2000), z.number()]));

/** A GET, or a POST where it has a `form` or `json`. Every string in it may hold placeholders. */
export const siteRequest = z
  .strictObject({
    path: z
      .string()
      .max(1000)
      .refine(
        (path) => /^\/(?![/\\])/.test(path),
        saying('must be a path on the site, beginning with one /', '应为站内路径，以一个 / 开头'),
      ),
    query: parameters.optional(),
    form: parameters.optional(),
    json: (z.json() as z.ZodType<Json, Json>).optional(),
  })
  .refine(
    ({ form, json }) => !form || json === undefined,
    saying('takes a form or json, not both', '不能同时含有“form”和“json”'),
  );

type SiteRequest = z.output<typeof siteRequest>;

const encoded = (given: z.output<typeof parameters>, values: object) =>
  new URLSearchParams(fillJson(given, values) as Record<string, string>);

/** The reply's text, which is null where the address is gone. */
export async function sendRequest(
  client: PoliteClient,
  address: string,
  { path, query = {}, form, json }: SiteRequest,
  values: object,
) {
  // Joined as text, so that no value can make the path name another host.
  const target = new URL(new URL(address).origin + fillText(path, values, { isAddress: true }));
  for (const [key, value] of encoded(query, values)) target.searchParams.append(key, value);
  const body =
    json === undefined
      ? form && encoded(form, values)
      : new Blob([JSON.stringify(fillJson(json, values))], { type: 'application/json' });
  return { url: target.href, text: await client.page(target.href, body) };
}

/** A reply as JSON, with any JSONP call around it taken off. */
export function parseReply(url: string, text: string) {
  const json = text.trim().replace(/^[\w$.]{0,100}\s*\((.*)\)\s*;?$/s, '$1');
  try {
    return parseJson(json);
  } catch {
    if (/^[[{]\s*["{]/.test(json))
      throw new CollectorStop('partial', problem('breaksOff', { url }));
    throw unexpectedPage(url, text.replace(/<[^<>]*>/g, ''), problem('noJson', { url }));
  }
}

/** The array that a page's script gives to a name, as text. The script is only read, never run. */
export function arrayNamed(name: string, page: string) {
  const opening = new RegExp(String.raw`\b${name}["']?\s*[:=]\s*(?=\[)`).exec(page);
  if (!opening) return undefined;
  const text = page.slice(opening.index + opening[0].length);
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]]/g)) {
    depth += Number(token === '[') - Number(token === ']');
    if (depth === 0) return text.slice(0, index + 1);
  }
  return undefined;
}
