import {
  blockingOf,
  loadPageLazily,
  readDetailPage,
  uncutTitle,
  type DetailLayout,
} from '@tw/server-intake';
import { problem, type SourceProblem } from '../problems';
import { CollectorStop, type Link } from './collector';
import type { PoliteClient } from './polite-client';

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
  return html === null ? link : readNoticePage(link, layout, url, html);
}

export async function readNoticePage(link: Link, layout: DetailLayout, url: string, html: string) {
  const $ = await parsePage(url, html);
  const detail = readDetailPage($, layout, url);
  if (!detail)
    throw unexpectedPage(
      url,
      $.text(),
      layout.body ? problem('noPart', { url, part: layout.body }) : problem('noBody', { url }),
    );
  refuseHalfPage(url, html);
  return {
    ...link,
    html: detail.html,
    title: detail.title ?? uncutTitle($, link.title),
    publishedAt: finerDate(link, detail.publishedAt),
  };
}

/** A page may show another moment, such as a contract's signing, so its time counts only on the list's day. */
function finerDate({ publishedAt: listed }: Link, shown: string | undefined) {
  const dayOf = (date: string) => date.match(/\d+/g)?.slice(0, 3).map(Number).join();
  if (!listed || !shown) return listed ?? shown;
  return dayOf(listed) === dayOf(shown) && shown.includes(':') ? shown : listed;
}
