import { load } from 'cheerio';
import { limits } from '../limits';
import { writtenText } from './written-text';

/** Any tag but those that need no closing one. */
const nestingTag =
  /<(\/?)(?!(?:br|hr|img|input|meta|link|col|area|wbr|p|li|d[dt]|t[dhr]|option|o:p)\b)[a-z]/gi;

/** Hanweb's sites hold a list's rows as records in a script, which another script only copies out. */
const withStoredRows = (html: string) =>
  html.replace(/<script[^<>]*text\/xml[^<>]*>(.*?)(?:<\/script>|$)/gis, (_, store: string) => {
    const records = [...store.matchAll(/<record>\s*<!\[CDATA\[(.*?)(?:\]\]>|$)/gs)];
    const rows = records.map(([, row]) => row).join('');
    return /^\s*<tr/i.test(rows) ? `<table>${rows}</table>` : rows;
  });

/** A script that only writes out fixed text stands for that text. */
const withWrittenText = (html: string) =>
  html.replace(
    /<script[^<>]{0,100}>(.*?)(?:<\/script>|$)/gis,
    (whole, script: string) => writtenText(script) ?? whole,
  );

/** The page without its scripts and styles, or null where it nests so deep that parsing would take minutes. */
export function loadPage(written: string) {
  const html = withWrittenText(withStoredRows(written));
  let depth = 0;
  for (const [, closing] of html.matchAll(nestingTag)) {
    depth = Math.max(0, depth + (closing ? -1 : 1));
    if (depth > limits.pageDepth) return null;
  }
  const $ = load(html);
  $('script, style, noscript').remove();
  return $;
}
