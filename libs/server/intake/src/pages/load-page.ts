import { load } from 'cheerio';
import { limits } from '../limits';

/** Any tag but those that need no closing one. */
const nestingTag =
  /<(\/?)(?!(?:br|hr|img|input|meta|link|col|area|wbr|p|li|d[dt]|t[dhr]|option|o:p)\b)[a-z]/gi;

/** The page without its scripts and styles, or null where it nests so deep that parsing would take minutes. */
export function loadPage(html: string) {
  let depth = 0;
  for (const [, closing] of html.matchAll(nestingTag)) {
    depth = Math.max(0, depth + (closing ? -1 : 1));
    if (depth > limits.pageDepth) return null;
  }
  const $ = load(html);
  $('script, style, noscript').remove();
  return $;
}
