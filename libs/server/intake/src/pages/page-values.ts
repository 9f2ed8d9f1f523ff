import type { CheerioAPI } from 'cheerio';

type Elements = ReturnType<CheerioAPI>;

export const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The text of the first match, or its attribute where the selector ends in `@name`. */
export function valueIn(scope: Elements, selector: string | undefined) {
  if (selector === undefined) return '';
  const [, css = selector, attribute] = /^(.+)@([\w-]+)$/.exec(selector) ?? [];
  const element = scope.find(css).first();
  return squeezed((attribute ? element.attr(attribute) : element.text()) ?? '');
}

export const firstDateIn = (text: string) =>
  /(?<!\d)\d{4}\s*[-/.年]\s*\d{1,2}\s*[-/.月]\s*\d{1,2}日?(\s*\d{1,2}:\d{2}(:\d{2})?)?/.exec(
    text,
  )?.[0];

/** An absolute web address, or undefined for a script or anything else. */
export function webAddress(href: string | undefined, base?: string) {
  if (!href || !URL.canParse(href, base)) return undefined;
  const url = new URL(href, base);
  return /^https?:$/.test(url.protocol) ? url.href : undefined;
}

/** What the page's links are relative to. */
export const baseOf = ($: CheerioAPI, pageUrl?: string) =>
  webAddress($('base[href]').attr('href'), pageUrl) ?? pageUrl;
