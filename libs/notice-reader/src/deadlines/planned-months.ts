import { dayMs, shanghaiDay } from '@tw/vocabulary';
import type { Found } from '../haystack/found';
import { wholeNumber } from '../values/chinese-numbers';
import { allMatches, everywhere, pattern } from '../values/patterns';

interface PlannedMonth extends Found<string> {
  /** How many months it begins: three for a quarter. */
  months: number;
}

const call = /采购|招标|发包|(?:招标|采购)?公告发布|发布(?:招标|采购)?公告|发布/;
const label = pattern`(?:预计|计划|拟)的?${call}的?(?:时间|日期|月份)|招标计划时间`;
const count = /\d\d?|[一二三四五六七八九十]{1,2}/;
const written = everywhere(
  pattern`(?<!\d\.)(20\d\d)\s?(?:年\s?(?:(${count})(?:[-~至]\d\d?)?\s?月|第?(${count})季度)|[-./](\d\d?)(?!\d))( ?[-./]?\d\d? ?日|[-./]\d\d?(?!\d))?`,
);
const longestLeadMs = 730 * dayMs;
const longestPlan = 100_000;

const monthOf = (instant: number) => shanghaiDay(instant).slice(0, 7);

/**
 * The months (2026-05) for which a plan, in narrowed text, announces its calls for bids, the
 * earliest first, with the label that they stand under.
 */
export function plannedMonthsIn(text: string, publishedAt: number | null) {
  const heading = label.exec(text);
  if (!heading) return null;
  const from = heading.index + heading[0].length;
  const rest = text.slice(from, from + longestPlan);
  const published = publishedAt === null ? null : monthOf(publishedAt);
  const latest = publishedAt === null ? null : monthOf(publishedAt + longestLeadMs);

  const months = allMatches(written, rest).flatMap((match): PlannedMonth | [] => {
    const { 0: words, 1: year, 2: named, 3: quarter, 4: numbered, 5: day, index } = match;
    const month = quarter ? wholeNumber(quarter) * 3 - 2 : wholeNumber(named ?? numbered ?? '');
    const value = `${year}-${String(month).padStart(2, '0')}`;
    // In a table the months stand far from their heading. There, a full date is the signature's,
    // as is a month of publication that ends the text.
    const isLast = !/\p{L}/u.test(rest.slice(index + words.length, index + words.length + 40));
    const signs = index > 3 && (day !== undefined || (value === published && isLast));
    const isAhead = value >= (published ?? value) && value <= (latest ?? value);
    const start = from + index;
    return month >= 1 && month <= 12 && isAhead && !signs
      ? { value, months: quarter ? 3 : 1, start, end: start + words.length }
      : [];
  });
  return { label: heading[0], months: months.sort((a, b) => a.value.localeCompare(b.value)) };
}
