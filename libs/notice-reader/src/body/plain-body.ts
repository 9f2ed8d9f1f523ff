import type { NoticeBody } from '@tw/vocabulary';
import { Parser } from 'htmlparser2';

const entity = /&(?:[a-zA-Z]{2,10}\d{0,2}|#\d{1,7}|#[xX][\da-fA-F]{1,6});|&nbsp/g;
const invisible = /[\0-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060]/g; // eslint-disable-line no-control-regex
const untidySpace = /\s{2,}|[^\S \n]/g;

/** A blank this wide is what is left of the markup between two cells or paragraphs. */
const lineBreakWidth = 16;

function decodeEntity(source: string): string {
  if (source.startsWith('&nbsp')) return ' ';
  let decoded = '';
  new Parser({ ontext: (text) => (decoded += text) }).end(source);
  return decoded;
}

function tidySpace(space: string): string {
  if (space.length >= lineBreakWidth || /[\n\r\u2028\u2029]/.test(space)) return '\n';
  return space.includes('\t') ? '\t' : ' ';
}

/** Crawlers that take a page's text often take its style sheet too. */
const styleRule = /(?<![\w.#@*,: -])[\w.#@*,: -]{1,100}\{\s*[a-z-]{3,40}\s?:[^{}]{1,1000}\}/g;
const withoutStyleRules = (text: string) =>
  text.includes('{') ? text.replace(styleRule, '') : text;

export function plainBody(source: string): NoticeBody {
  const text = withoutStyleRules(source)
    .replace(entity, decodeEntity)
    .replace(invisible, '')
    .replace(untidySpace, tidySpace)
    .trim();
  return { text, tables: [] };
}
