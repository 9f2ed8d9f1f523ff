import {
  addDays,
  dayMs,
  grouped,
  shanghaiDay,
  shanghaiDayNumber,
  startOfShanghaiDay,
  type NoticeQuery,
} from '@tw/contract';
import type { Market } from './market';
import { tally, tallyBy } from './tally';

/** Both days are included. */
export interface Period {
  from: string;
  to: string;
}

const recentDays = 90;

const lengthOf = ({ from, to }: Period) =>
  (startOfShanghaiDay(to) - startOfShanghaiDay(from)) / dayMs + 1;

const numberOf = (day: string) => shanghaiDayNumber(startOfShanghaiDay(day));

export function spanOf({ day: days }: Pick<Market, 'day'>): Period | null {
  let [first, last] = [Infinity, 0];
  for (let at = 0; at < days.length; at++) {
    const day = days[at] ?? 0;
    if (day > 0 && day < first) first = day;
    if (day > last) last = day;
  }
  return last === 0 ? null : { from: shanghaiDay(first * dayMs), to: shanghaiDay(last * dayMs) };
}

/** The query's own dates as far as today, or else the last 90 days of the market. */
export function currentPeriod(
  { publishedFrom, publishedTo }: NoticeQuery,
  span: Period,
  today: string,
): Period {
  if (!publishedFrom) return { from: addDays(span.to, 1 - recentDays), to: span.to };
  const latest = span.to > today ? span.to : today;
  return { from: publishedFrom, to: publishedTo && publishedTo < latest ? publishedTo : latest };
}

export const periodBefore = (period: Period): Period => ({
  from: addDays(period.from, -lengthOf(period)),
  to: addDays(period.from, -1),
});

export const tallyPeriod = (market: Market, period: Period) => ({
  ...period,
  ...tally(market, numberOf(period.from), numberOf(period.to)),
});

/** By day, month or year as the span allows, with the quiet steps too. */
export function trendOf(market: Market, span: Period) {
  const length = lengthOf(span);
  const pattern = length <= 45 ? 'YYYY-MM-DD' : length <= 5 * 366 ? 'YYYY-MM' : 'YYYY';
  const days = Array.from({ length }, (_, at) => addDays(span.from, at));
  const steps = [...grouped(days, (day) => day.slice(0, pattern.length))];
  const stepOfDay = new Int32Array(steps.flatMap(([, own], step) => own.map(() => step)));
  const first = numberOf(span.from);
  const keys = new Int32Array(market.day.length);
  for (let at = 0; at < keys.length; at++) {
    const day = market.day[at] ?? 0;
    keys[at] = day < first ? -1 : (stepOfDay[day - first] ?? -1);
  }
  const tallies = tallyBy(market, keys, steps.length);
  return steps.map(([label, [from, ...rest]], step) => ({
    label,
    from,
    to: rest.at(-1) ?? from,
    ...tallies.of(step),
  }));
}
