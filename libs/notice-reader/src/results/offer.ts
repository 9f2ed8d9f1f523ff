import type { Span } from '@tw/vocabulary';
import { type Found, placed } from '../haystack/found';
import type { Haystack } from '../haystack/haystack';
import { type Sum, sumAt } from '../haystack/sums';
import { isRate } from '../values/amounts';
import { wholeNumber } from '../values/chinese-numbers';
import { upTo } from '../values/patterns';

export type Role = 'winner' | 'candidate' | 'bidder';

/** A sum in fen, or the words of a rate. */
export type Quote = Found<number | string> & Pick<Sum, 'doubt'>;

export const fenOf = (quote: Quote | null | undefined) =>
  typeof quote?.value === 'number' ? quote.value : null;

export const isSum = (quote: Quote | null): quote is Sum => typeof quote?.value === 'number';

/** One mention of a firm or a consortium in a result. */
export interface Offer extends Span {
  role: Role;
  members: string[];
  lot: string | null;
  rank: number | null;
  price: Quote | null;
  priceLabel?: string;
  /** Where its table starts, if it was read from one. */
  source: number | null;
}

/** An offer by some firms, of which nothing more is known yet. */
export const offerBy = (
  { value: members, start, end }: Found<string[]>,
  role: Role,
  lot: string | null,
): Offer => ({ start, end, role, members, lot, rank: null, price: null, source: null });

const place =
  /(?:^|第|排[名序]:?|名次:?|候选(?:人|供应商|单位))([一二三四五六七八九十]{1,2}|\d{1,2})(?![\d.标包])/;

/** The rank in 第一中标候选人, 名次：2 or a bare 3. */
export const rankIn = (words: string) => wholeNumber(place.exec(words)?.[1] ?? '') || null;

const innerLabel = /^\s?[^\d\s:费]{0,10}(?:报价|总价|金额|价格|标价|交价)(?:\([^()]{1,8}\))?:/;
const ratePhrase = /^([\s:]{0,3})([^\n\t;。]{1,200})/;
const nextLabel = /[, ](?![^\s,:]*费)[^\s,:]{2,12}:/;

/** The price at an offset, which a label or a heading has announced. */
export function quoteAt(
  haystack: Haystack,
  at: number,
  label: string,
  limit = at + 210,
): Quote | null {
  const ahead = haystack.text.slice(at, Math.min(limit, at + 210));
  const inner = innerLabel.exec(ahead)?.[0] ?? '';
  const sum =
    /(?:[费浮惠扣]率|单价)(?:\(.*\))?:?$/.test(label) && !/金额|[总标]价|元\)/.test(label)
      ? null
      : sumAt(haystack, at + inner.length, label + inner, limit);
  if (sum) return sum;
  const [, lead = '', phrase = ''] = ratePhrase.exec(ahead) ?? [];
  const words = upTo(phrase, nextLabel).replace(/(?<=%) .*/, '');
  const isBareRate =
    /[%率]|折扣/.test(label) && /^\d{1,3}(?:\.\d+)?$/.test(words) && Number(words) > 0;
  if (!isBareRate && !(isRate(words) && /[\d一二三四五六七八九]/.test(words))) return null;
  const span = { start: at + lead.length, end: at + lead.length + words.length };
  const sense = /[下上]浮率?|优惠率|折扣率?|费率/.exec(label)?.[0] ?? '';
  const isTerse = /^[\d.]+ ?%?$/.test(words);
  const unit = isBareRate && label.includes('%') ? '%' : '';
  return placed(`${isTerse ? sense : ''}${haystack.quote(span)}${unit}`, span);
}
