import { baseOf, blockingOf, squeezed, webAddress } from '@tw/server-intake';
import { isSameSite, type PoliteClient } from '../readers/polite-client';
import type { Page } from './find-list';
import { finding } from './findings';

const mostScripts = 3;
const library =
  /jquery|\/libs?\/|\.min\.|layui|laydate|bootstrap|mustache|swiper|vendor|vue|count|stat/i;
const challenge =
  /aliyun_?waf|acw_sc__|__jsl_clearance|\$_ts\b|cf[-_]chl|challenge-platform|safeline/i;

/** What a page without a list says of itself, if it is there to keep visitors out. */
export function barrierOn({ $, html, url }: Page, status: number) {
  const text = squeezed($('title, body').text());
  const isShort = text.length < 600;
  if (status === 412 || (isShort && challenge.test(html))) return finding('challenge');
  const asksForSignIn = $('input[type=password i]').length > 0 || /请先?登录/.test(text);
  if (
    status === 401 ||
    (asksForSignIn && (text.length < 200 || /login|登录/i.test(url + $('title').text())))
  )
    return finding('signIn');
  const blocking = text.length < 200 && blockingOf(text);
  if (blocking) return finding(blocking);
  return status === 403 ? finding('throttled') : undefined;
}

export const isShell = ({ $, html }: Page) =>
  /<script/i.test(html) && (squeezed($('body').text()).length < 800 || /\{\{|\sv-for=/.test(html));

function ownAddresses({ $, url }: Page, written: (string | undefined)[]) {
  return written
    .map((each) => webAddress(each, baseOf($, url)))
    .filter((each): each is string => each !== undefined && each !== url && isSameSite(each, url));
}

/** The page that this one only frames, or sends its visitor on to. */
export function innerPageOf(page: Page) {
  const { $, html } = page;
  const isBare = squeezed($('body').text()).length < 50;
  const refresh = /url=(.+)/i.exec($('meta[http-equiv=refresh i]').attr('content') ?? '')?.[1];
  const moved = /location(?:\.href\s*=|\s*=|\.replace\()\s*['"]([^'"]+)['"]\s*[;)<\n]/.exec(
    html,
  )?.[1];
  const frames = $('iframe[src]')
    .toArray()
    .map(({ attribs }) => attribs.src);
  const listFrames = frames.filter(
    (source) => !/head|foot|top|bottom|nav|menu|login/i.test(source ?? ''),
  );
  return ownAddresses(page, [refresh, isBare ? moved : undefined, ...listFrames])[0];
}

/** The text of the site's own scripts, which say how a list is asked for and how its links are made. */
export async function ownScripts(page: Page, client: PoliteClient) {
  const sources = [...page.html.matchAll(/<script[^<>]*\ssrc=['"]?([^'"\s>]+)/gi)]
    .map(([, source = '']) => source)
    .filter((source) => !library.test(source));
  let text = '';
  // A page's own script comes after those that the whole site shares.
  for (const url of ownAddresses(page, sources).slice(-mostScripts))
    text += `${(await client.page(url)) ?? ''}\n`;
  return text;
}

/** The site's name, from the tag that government sites carry or else from the page's title. */
export function siteNameOf({ $, url }: Page) {
  const parts = squeezed($('title').first().text()).split(/\s*[-_|—–>·]+\s*/);
  const named = parts.findLast((part) =>
    /(网|平台|中心|政府|局|院|公司|集团|大学|门户|网站)$/.test(part),
  );
  const stated = squeezed($('meta[name=SiteName i]').attr('content') ?? '');
  return (stated || (named ?? new URL(url).hostname)).slice(0, 50);
}
