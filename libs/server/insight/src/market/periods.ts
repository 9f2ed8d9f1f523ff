import { dayMs, shanghaiDay, startOfShanghaiDay, type NoticeQuery } from '@tw/contract';
import type { MarketNotice } from './market-notice';
import { groupBy, tally } from './tally';

/** Both days are included. */
export interface Period {
  from: string;
  to: string;
}

const recentDays = 90;

const shift = (day: string, days: number) => shanghaiDay(startOfShanghaiDay(day) + days * dayMs);
const lengthOf = ({ from, to }: Period) =>
  (startOfShanghaiDay(to) - startOfShanghaiDay(from)) / dayMs + 1;

export function spanOf(notices: MarketNotice[]): Period | null {
  const times = notices.flatMap(({ publishedAt }) => publishedAt ?? []).sort((a, b) => a - b);
  const [first, last] = [times[0], times.at(-1)];
  return first === undefined || last === undefined
    ? null
    : { from: shanghaiDay(first), to: shanghaiDay(last) };
}

/** The query's own dates as far as today, or else the last 90 days of the market. */
export function currentPeriod(
  { publishedFrom, publishedTo }: NoticeQuery,
  span: Period,
  today: string,
): Period {
  if (!publishedFrom) return { from: shift(span.to, 1 - recentDays), to: span.to };
  const latest = span.to > today ? span.to : today;
  return { from: publishedFrom, to: publishedTo && publishedTo < latest ? publishedTo : latest };
}

export const periodBefore = (period: Period): Period => ({
  from: shift(period.from, -lengthOf(period)),
  to: shift(period.from, -1),
});

export function tallyPeriod(notices: MarketNotice[], period: Period) {
  const [start, end] = [startOfShanghaiDay(period.from), startOfShanghaiDay(period.to) + dayMs];
  const within = notices.filter(
    ({ publishedAt }) => publishedAt !== null && publishedAt >= start && publishedAt < end,
  );
  return {
    ...period,
    ...tally(within),
    budgets: within.filter(({ budgetFen }) => budgetFen !== null).length,
    awards: within.filter(({ awardFen }) => awardFen !== null).length,
  };
}

/** By day, month or year as the span allows, with the quiet steps too. */
export function trendOf(notices: MarketNotice[], span: Period) {
  const length = lengthOf(span);
  const pattern = length <= 45 ? 'YYYY-MM-DD' : length <= 5 * 366 ? 'YYYY-MM' : 'YYYY';
  const labelOf = (day: string) => day.slice(0, pattern.length);
  const groups = groupBy(notices, ({ publishedAt }) =>
    publishedAt === null ? null : labelOf(shanghaiDay(publishedAt)),
  );
  const days = Array.from({ length }, (_, at) => shift(span.from, at));
  return [...groupBy(days, labelOf)].map(([label, [from, ...rest]]) => ({
    label,
    from,
    to: rest.at(-1) ?? from,
    ...tally(groups.get(label) ?? []),
  }));
}
