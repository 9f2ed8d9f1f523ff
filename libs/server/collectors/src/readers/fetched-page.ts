import {
  blockingOf,
  loadPageLazily,
  readDetailPage,
  uncutTitle,
  type DetailLayout,
} from '@tw/server-intake';
import type { CheerioAPI } from 'cheerio';
import { problem, type SourceProblem } from '../problems';
import { CollectorStop, type Link } from './collector';
import type { PoliteClient } from './polite-client';

const shortestNotice = 20;

export async function parsePage(url: string, html: string) {
  const $ = await loadPageLazily(html);
  if (!$) throw new CollectorStop('layout', problem('tooDeep', { url }));
  return $;
}

/** A full page of the site may well have a sign-in box with a 验证码 field. */
export const blockingIn = (text: string) =>
  text.replace(/\s+/g, '').length < 1000 ? blockingOf(text) : null;

/** The reason to stop at a page that came with HTTP 200 and lacks what it should hold. */
export function unexpectedPage(url: string, text: string, lacking: SourceProblem) {
  const blocking = blockingIn(text);
  if (blocking === 'captcha') return new CollectorStop(blocking, problem('captcha', { url }));
  if (blocking === 'throttled') return new CollectorStop(blocking, problem('tooFrequent', { url }));
  return new CollectorStop('layout', lacking);
}

/** A parser closes the open elements of half a page without a word. */
export function refuseHalfPage(url: string, html: string) {
  if (/<html[\s>]/i.test(html) && !/<\/(html|body)\s*>/i.test(html)) {
    throw new CollectorStop('partial', problem('breaksOff', { url }));
  }
}

export async function fetchNotice(
  client: PoliteClient,
  link: Link,
  layout: DetailLayout,
  url = link.url,
) {
  const html = await client.page(url);
  if (html === null) throw new CollectorStop('layout', problem('pageGone', { url }));
  return readNoticePage(link, layout, url, html);
}

const isBlank = (html: string) =>
  !/<(img|iframe|embed|object)\b|<a\s[^<>]*href/i.test(html) &&
  html.replace(/<[^<>]*>|\s|&nbsp;/g, '') === '';

const statesFacts = /(编号|名称|招标人|采购人|中标人|金额|预算|限价|截止)[^:：，。]{0,6}[:：]/;
const placeholder =
  /(页面|信息|文章|内容|公告)(不存在|已被?删除)|请先?登录|登录后|加载中|正在加载|维护中|正在维护|\{\{/;

const outage = /(系统|网站|平台)[^，。]{0,8}(维护|升级)|停机|(暂停|无法)访问|出错|找不到/;

/**
 * Whether the site sent other words in place of the notice. Where no selector says where a notice is,
 * any page has a body, so one that speaks of an outage must at least be about the title.
 */
function standsInFor({ title }: Link, $: CheerioAPI, html: string, { body }: DetailLayout) {
  const text = html.replace(/<[^<>]*>|\s|&nbsp;/g, '');
  if (statesFacts.test(text) || /\.(pdf|docx?|xlsx?|zip|rar)\b/i.test(html)) return false;
  if (text.length < 60 && placeholder.test(text)) return true;
  if (body || text.length > 300 || !outage.test(text)) return false;
  const page = $.text().replace(/\s/g, '');
  const pieces = title.replace(/\s/g, '').match(/.{3}/g) ?? [];
  return pieces.filter((piece) => page.includes(piece)).length < pieces.length / 3;
}

/** The length of what a page says beside its title, its date and its links. */
function proseBeside($: CheerioAPI, { title, date }: DetailLayout) {
  const page = $('body').clone();
  for (const part of ['script, style, a', title, date])
    page.find(part?.split('@')[0] || 'a').remove();
  return page.text().replace(/\s/g, '').length;
}

export async function readNoticePage(link: Link, layout: DetailLayout, url: string, html: string) {
  const $ = await parsePage(url, html);
  const detail = readDetailPage($, layout, url);
  const { body: part } = layout;
  const lacking = part ? problem('noPart', { url, part }) : problem('noBody', { url });
  if (!detail) throw unexpectedPage(url, $.text(), lacking);
  refuseHalfPage(url, html);
  if (isBlank(detail.html) || standsInFor(link, $, detail.html, layout))
    throw new CollectorStop('layout', problem('noBody', { url }));
  const row = {
    ...link,
    html: detail.html,
    title: detail.title ?? uncutTitle($, link.title),
    publishedAt: finerDate(link, detail.publishedAt),
  };
  // The link to the original stands in for a body that is absent, not for one that has moved.
  if (part && $(part).length === 0 && proseBeside($, layout) > shortestNotice)
    throw new CollectorStop('layout', lacking, 0, row);
  return row;
}

/** A page may show another moment, such as a contract's signing, so its time counts only on the list's day. */
function finerDate({ publishedAt: listed }: Link, shown: string | undefined) {
  const dayOf = (date: string) => date.match(/\d+/g)?.slice(0, 3).map(Number).join();
  if (!listed || !shown) return listed ?? shown;
  return dayOf(listed) === dayOf(shown) && shown.includes(':') ? shown : listed;
}
