import { sumOf, type Doubt, type Span } from '@tw/vocabulary';
import {
  type AmountUnit,
  amountUnitIn,
  type FoundAmount,
  leadingAmount,
  namesForeignCurrency,
} from '../values/amounts';
import { afterLast } from '../values/characters';
import { type Found, placed } from './found';
import type { Haystack } from './haystack';

/** A sum of money in fen. Where the text gives it in more ways than one, `doubt` holds them all. */
export interface Sum extends Found<number> {
  doubt?: { reason: Doubt['reason']; readings: Found<number>[] };
}

/** Below these, a figure that names no unit is a row number, a rate or ten-thousands. */
const smallestBareFen = 10_000_00;
const smallestLabelledFen = 1000_00;
/** A figure this large under a 万元 label is yuan typed into the wrong form. */
export const largestLabelledFen = 200_000 * 1e6;
const reach = 90;
const perUnit = /^(?!.*(?:总|金额)).*单价|元\/(?![年%]|[^()]{0,4}率)/;
const firstRowNumber = /^0?1$/;
const beforeTwin =
  /^[整正]?\)?(?:[\s,;(]{1,3}|(?=[大小]写|¥))(?:即|计)?(?=[¥?\d大小人R壹贰叁肆伍陆柒捌玖拾])/;
const headingNumber = /(?:(\d\.)(\d)[.、]?|(\d)[.、)])\s?[一-龥][^\d]{1,30}$/;
const laterHeading = /^[^\d\s]{2,30}[\d,.]*?([2-9])[.、)][一-龥]/;
const currencyAbove = /(?:币种|货币)[^:\n]{0,4}:\s?[^\s,;。]{1,4}\s?[^\d]{0,14}$/;

/** Whether two sums are one, allowing for a summary that is rounded to 万元. */
export const isSameSum = (a: number, b: number) =>
  Math.abs(a - b) <= Math.max(a, b) * 0.002 && (a === b || a % 1e4 === 0 || b % 1e4 === 0);

/** In run-together text the next heading's number touches the figure: 2.预算（元）：8600003.限价. */
function ownLength(text: string, at: number, ahead: string): number {
  const [run, digits = ''] =
    /^\D{0,12}(\d[\d,.]*\d)[.、)]?\s?(?![万亿元圆千多余])[一-龥]/.exec(ahead) ?? [];
  const before = run ? text.slice(Math.max(0, at - 40), at + ahead.indexOf(digits)) : '';
  const [, section = '', inSection, plain] = headingNumber.exec(before) ?? [];
  // With no heading before it, the one after the next tells its number.
  const [, later] =
    run && !inSection && !plain ? (laterHeading.exec(ahead.slice(run.length)) ?? []) : [];
  const next = `${section}${later ? Number(later) - 1 : Number(inSection ?? plain) + 1}`;
  const isMarked = section || /\d[.、)]\s?.$/.test(run ?? '');
  return isMarked && digits.length > next.length && digits.endsWith(next)
    ? ahead.indexOf(digits) + digits.length - next.length
    : ahead.length;
}

/** The same sum in the other writing, figures or capitals, where that follows at once. */
function twinAfter(text: string, end: number, first: FoundAmount, unit: AmountUnit) {
  const ahead = text.slice(end, end + reach);
  const link = beforeTwin.exec(ahead)?.[0];
  if (link === undefined) return null;
  const twin = leadingAmount(ahead.slice(link.length), unit);
  if (!twin?.fen || twin.isInWords === first.isInWords) return null;
  const lead = ahead.slice(0, link.length + twin.start);
  if (!/[(¥]|[大小]写/.test(lead)) return null;
  return { ...twin, start: end + lead.length, end: end + link.length + twin.end };
}

function withTwin(first: FoundAmount, twin: FoundAmount): Sum {
  const [words, figures] = first.isInWords ? [first, twin] : [twin, first];
  // Capitals settle the unit of a figure that names none.
  const scales = figures.hasUnit ? [1] : [1, 1e4, 1e-4];
  const scale = scales.find((by) => Math.abs(words.fen - figures.fen * by) < 100);
  if (scale) return placed(scale === 1 ? first.fen : words.fen, first);
  if (isSameSum(words.fen, figures.fen))
    return placed(words.fen % 1e4 ? words.fen : figures.fen, first);
  // A short bare figure after capitals is the next paragraph's number.
  if (!twin.hasUnit && twin.end - twin.start < 5) return placed(first.fen, first);
  return doubtful('capitals', [placed(first.fen, first), placed(twin.fen, twin)]);
}

/** The sum of money at an offset, in the unit of its label unless it names its own. */
export function sumAt(
  { text }: Haystack,
  at: number,
  label: string,
  limit = at + reach,
): Sum | null {
  const unit = amountUnitIn(label);
  const ahead = text.slice(at, Math.min(limit, at + reach));
  const amount = leadingAmount(ahead.slice(0, ownLength(text, at, ahead)), unit ?? '元');
  if (!amount?.fen || perUnit.test(label)) return null;
  const named = amount.hasUnit
    ? ''
    : (currencyAbove.exec(text.slice(Math.max(0, at - 24), at))?.[0] ?? '');
  if (namesForeignCurrency(named + label + ahead.slice(0, amount.start))) return null;
  amount.start += at;
  amount.end += at;
  const twin = twinAfter(text, amount.end, amount, unit ?? '元');
  if (twin) return withTwin(amount, twin);
  if (amount.hasUnit) return placed(amount.fen, amount);
  const isTooSmall = amount.fen < (unit ? smallestLabelledFen : smallestBareFen);
  if (isTooSmall || firstRowNumber.test(text.slice(amount.start, amount.end))) return null;
  const isYuan = unit === '万元' && amount.fen >= largestLabelledFen;
  return placed(isYuan ? Math.round(amount.fen / 1e4) : amount.fen, amount);
}

export const doubtful = (
  reason: Doubt['reason'],
  readings: [Found<number>, ...Found<number>[]],
): Sum => ({ ...placed(readings[0].value, readings[0]), doubt: { reason, readings } });

/** The sum of one thing that is stated several times: doubtful unless they agree. */
export function agreed([first, ...others]: Sum[]): Sum | null {
  if (!first || first.doubt) return first ?? null;
  const rivals = others.filter(({ value }) => !isSameSum(value, first.value));
  const distinct = [...new Map(rivals.map((one) => [one.value, one])).values()];
  const areParts =
    rivals.length > 1 &&
    isSameSum(
      sumOf(rivals, ({ value }) => value),
      first.value,
    );
  return rivals.length === 0 || areParts
    ? first
    : doubtful('rival', [first, ...distinct.slice(0, 3)]);
}

/** Several sums together, cited at the first. One doubtful part makes the whole doubtful. */
export function totalOf(parts: Sum[]): Sum | null {
  const [first] = parts;
  if (!first || parts.length === 1) return first ?? null;
  const total = placed(
    sumOf(parts, ({ value }) => value),
    first,
  );
  const part = parts.find(({ doubt }) => doubt);
  if (!part?.doubt) return total;
  const readings = part.doubt.readings.map((one) =>
    placed(total.value - part.value + one.value, one),
  );
  return { ...total, doubt: { reason: part.doubt.reason, readings } };
}

/** A value with the label that stands before it. */
export function wordsAround(haystack: Haystack, { start, end }: Span): string {
  const from = Math.max(0, start - 24);
  const lead = haystack.text.slice(from, start).replace(/[\s,]+$/, '');
  return haystack.quote({ start: from + afterLast(lead, '\n\t。;,、'), end }).replace(/^[(（]/, '');
}

/** A doubtful sum's readings in the notice's words. */
export const readingsOf = (
  haystack: Haystack,
  { reason, readings }: NonNullable<Sum['doubt']>,
) => ({
  reason,
  readings: readings.map((one) => ({ value: one.value, words: wordsAround(haystack, one) })),
});
