import { html } from '@tw/server-platform';
import type { CheerioAPI } from 'cheerio';
import { findBody, findDate } from './notice-body';
import { firstDateIn, valueIn, webAddress } from './page-values';
import type { DetailLayout } from './site-layout';

interface Detail {
  title?: string;
  publishedAt?: string;
  html: string;
}

/** The notice on the page without the site around it, or null where the page has no such body. */
export function readDetailPage(
  $: CheerioAPI,
  layout: DetailLayout,
  pageUrl?: string,
): Detail | null {
  const body = layout.body ? $(layout.body).first() : findBody($);
  const href = $(layout.original ?? []).attr('href');
  const original = href && webAddress(href, pageUrl);
  if (body.length === 0 && !original) return null;
  const page = $('html');
  const title = valueIn(page, layout.title) || undefined;
  const publishedAt =
    layout.body || layout.date ? firstDateIn(valueIn(page, layout.date)) : findDate($);
  if (original && !body.text().trim() && body.find('img, a[href]').length === 0) {
    const link = html`<p>正文见原文：<a href="${original}">${original}</a></p>`;
    return { title, publishedAt, html: link.text };
  }

  const { attachments } = layout;
  for (const link of attachments ? $(attachments.link) : []) {
    const id = $(link).attr('id');
    if (id) $(link).attr('href', attachments?.address.replace('{id}', encodeURIComponent(id)));
  }
  const summary = $(layout.summary ?? []).filter(
    (_, element) => !$.contains(body[0] ?? element, element),
  );
  const parts = [summary.first(), body];
  for (const part of parts) {
    part.find('script, style').remove();
    part.find('a[href]').attr('href', (_, href) => webAddress(href, pageUrl) ?? href);
  }
  return { title, publishedAt, html: parts.map((part) => $.html(part)).join('') };
}
