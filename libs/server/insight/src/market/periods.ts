import {
  addDays,
  dayMs,
  grouped,
  shanghaiDay,
  shanghaiDayNumber,
  startOfShanghaiDay,
  type NoticeQuery,
} from '@tw/vocabulary';
import { idsBetween } from '../blocks/figures';
import type { Market } from './market';
import { Tallies, tally } from './tally';

/** Both days are included. */
export interface Period {
  from: string;
  to: string;
}

const recentDays = 90;

const lengthOf = ({ from, to }: Period) =>
  (startOfShanghaiDay(to) - startOfShanghaiDay(from)) / dayMs + 1;

const numberOf = (day: string) => shanghaiDayNumber(startOfShanghaiDay(day));

export function spanOf({ ids, columns: { day: days } }: Market): Period | null {
  let first = 2 ** 30 - 1;
  let last = 0;
  for (let at = 0; at < ids.length; at++) {
    const day = days[ids[at] ?? 0] ?? 0;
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

export function tallyPeriod(market: Market, period: Period) {
  // Day 0 stands for no date.
  const [first, last] = [Math.max(1, numberOf(period.from)), numberOf(period.to)];
  const whole = new Tallies(1, (_, groups) => groups.fill(0));
  tally(market, new Int32Array(idsBetween(market.ids, market.columns.day, first, last)), whole);
  const [budgets = 0, awards = 0] = [whole.budgets.counts[0], whole.awards.counts[0]];
  return { ...period, ...whole.of(0), budgets, awards };
}

/** By day, month or year as the span allows, with the quiet steps too. */
function stepsIn(span: Period) {
  const length = lengthOf(span);
  const pattern = length <= 45 ? 'YYYY-MM-DD' : length <= 5 * 366 ? 'YYYY-MM' : 'YYYY';
  const days = Array.from({ length }, (_, at) => addDays(span.from, at));
  return [...grouped(days, (day) => day.slice(0, pattern.length))];
}

/** The steps of a market's trend, and tallies that group by them. */
export function byStep(market: Market) {
  const span = spanOf(market);
  const steps = span ? stepsIn(span) : [];
  const stepOfDay = new Int32Array(steps.flatMap(([, own], step) => own.map(() => step)));
  const first = span ? numberOf(span.from) : 1;
  const { day: days } = market.columns;
  return {
    steps: steps.map(([label, [from, ...rest]]) => ({ label, from, to: rest.at(-1) ?? from })),
    tallies: new Tallies(steps.length, ({ ids }, groups) => {
      for (let at = 0; at < ids.length; at++) {
        const day = days[ids[at] ?? 0] ?? 0;
        groups[at] = day < first ? -1 : (stepOfDay[day - first] ?? -1);
      }
    }),
  };
}
