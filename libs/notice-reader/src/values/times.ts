import { dayMs, hourMs, minuteMs } from '@tw/vocabulary';
import { narrow } from './characters';
import { wholeNumber } from './chinese-numbers';
import { pattern } from './patterns';

const small = /\d{1,2}|[一二两三四五六七八九十零〇]{1,3}/;
const year = /(?:19|20)\d\d|二[〇○零Oo0О][〇○零Oo0О一二三四五六七八九]{2}/;
const date = pattern`(${year}) ?[年/.-] ?(${small}) ?[月/.-] ?(${small}) ?[日号]?`;
const aside =
  /[\s,T]|(?:星期|周|礼拜)[一二三四五六日天]|北京时间:?|\((?:第\d|[^()\d]){1,16}\):?|暂定为?|的/;
const partOfDay = /[上下中]午|午后|晚[上间]?|傍晚|夜[间里]|早[上晨]?|凌晨|[AaPp][Mm]/;
/** A lone digit is more likely the number of the next item: 9时 二、地点. */
const minutes = pattern`\d\d|${small}(?= ?分)|半|[一二三四五]?十五?(?![、一二三四五六七八九])`;
const clock = pattern`(${small}) ?[:时点][:整钟]? ?(?:(${minutes}) ?[:分时]?(?: ?(\d\d)(?![\d、]|\.(?!\d{3}|\d$))秒?)?)?`;
const halfAfter = /[AaPp]\.?[Mm]\.?(?![A-Za-z])|\([上下]午\)/;
const timeOfDay = pattern`^${aside}{0,4}(${partOfDay})?[ :午]?(?:${clock}|(\d\d?)(?= ?[AaPp][Mm]))(?: ?(${halfAfter}))?`;
const leadingZone = /^(?:\.\d+)? ?(?:Z|(?:GMT|UTC)? ?([+-])(\d\d):?(\d\d)|GMT|UTC)(?![\d:])/;

const shanghaiOffsetMs = 8 * hourMs;

/** 24:00 is kept as 23:59, so that it shows under the day that the notice names. */
export const lastMinuteMs = dayMs - minuteMs;

function hourOf(written: number, part: string): number {
  if (written === 12) return /晚|夜/.test(part) ? 24 : /^a|凌晨/i.test(part) ? 0 : 12;
  const isLate = /下午|午后|晚|夜|^p/i.test(part) || (part === '中午' && written < 3);
  return isLate && written < 12 ? written + 12 : written;
}

/** The time of day with which a narrowed text begins, in milliseconds since midnight. */
export function leadingClock(text: string) {
  const [all, before, h, min = '', s = '', bareHour = '', after] = timeOfDay.exec(text) ?? [];
  if (!all) return null;
  const part = before ?? after ?? '';
  const hour = hourOf(wholeNumber(h ?? bareHour), part);
  const minute = min === '半' ? 30 : wholeNumber(min);
  if (hour > 24 || minute >= 60) return null;
  const ms = hour * hourMs + minute * minuteMs + Math.min(Number(s), 59) * 1000;
  return { ms: hour === 24 ? lastMinuteMs : ms, namesHalf: part !== '', end: all.trimEnd().length };
}

/** The start of a day in Shanghai, or null where the calendar has no such day. */
function midnightOf(year: number, month: number, day: number): number | null {
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const exists = midnight.getUTCMonth() === month - 1 && midnight.getUTCDate() === day;
  return exists ? midnight.getTime() - shanghaiOffsetMs : null;
}

export interface FoundTime {
  instant: number;
  midnight: number;
  hasHour: boolean;
  start: number;
  dayEnd: number;
  end: number;
}

/** The first date in a narrowed text, with its time of day if one follows, read as Shanghai time. */
export function firstTime(text: string): FoundTime | null {
  const match = date.exec(text);
  if (!match) return null;
  const [all, y = '', m = '', d = ''] = match;
  const midnight = midnightOf(wholeNumber(y), wholeNumber(m), wholeNumber(d));
  if (midnight === null) return null;
  const dayEnd = match.index + all.trimEnd().length;
  const time = leadingClock(text.slice(dayEnd));
  return {
    instant: midnight + (time?.ms ?? 0),
    midnight,
    hasHour: time !== null,
    start: match.index,
    dayEnd,
    end: dayEnd + (time?.end ?? 0),
  };
}

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const monthOf = (name: string) => months.indexOf(name.toLowerCase()) + 1;
const fullYear = (written: string) => written.padStart(4, '20');

type Respelling = [RegExp, (...parts: string[]) => string];

/** Spellings that leave out the separators or the century. */
const shortSpellings: Respelling[] = [
  [
    /^((?:19|20)\d\d)(\d\d)(\d\d)[ T]?(\d\d)(\d\d)(\d\d)?(?!\d)/,
    (_, y, m, d, h, min, s = '00') => `${y}-${m}-${d} ${h}:${min}:${s}`,
  ],
  [/^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/, (_, y, m, d) => `${y}-${m}-${d}`],
  [/^(\d\d)年(?=\d{1,2}月)/, (_, y) => `20${y}年`],
];

/** Spellings that only files use, each with how to say it year first. */
const fileSpellings: Respelling[] = [
  [/^(\d\d?)\.(\d\d?)\.(\d{4})\b/, (_, d, m, y) => `${y}-${m}-${d}`],
  // Spreadsheets write the month first, so the day comes first only where it can't be a month.
  [
    /^(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)\b/,
    (_, a, b, y) => `${fullYear(y)}-${Number(a) > 12 ? `${b}-${a}` : `${a}-${b}`}`,
  ],
  [
    /^(?:[a-z]{3},? )?(\d\d?)[ -]([a-z]{3})[a-z]*[ -](\d{4}|\d\d)\b/i,
    (_, d, m, y) => `${fullYear(y)}-${monthOf(m)}-${d}`,
  ],
  [
    /^(?:[a-z]{3},? )?([a-z]{3})[a-z]* (\d\d?),? (\d{4})\b/i,
    (_, m, d, y) => `${y}-${monthOf(m)}-${d}`,
  ],
];

const respelled = (text: string, spellings: Respelling[]) =>
  spellings.reduce((so, [spelling, respell]) => so.replace(spelling, respell), text);

/** A text with the date that opens it written out: 20260325 as 2026-03-25. */
export const withFullDate = (text: string) => respelled(text, shortSpellings);

const spreadsheetEpoch = Date.UTC(1899, 11, 30) - shanghaiOffsetMs;

function fromCount(count: number): number | null {
  if (count >= 25_569 && count < 73_051)
    return spreadsheetEpoch + Math.round((count * dayMs) / 1000) * 1000;
  if (count >= 1e9 && count < 4e9) return Math.round(count * 1000);
  return count >= 1e12 && count < 4e12 ? Math.round(count) : null;
}

/** A cell of a date column: any usual spelling, a spreadsheet's day count, or Unix seconds or milliseconds. */
export function parseTime(written: string | number): number | null {
  const cell = narrow(String(written).trim().slice(0, 200));
  const counted = fromCount(Number(cell));
  if (counted !== null) return counted;
  const text = respelled(withFullDate(cell), fileSpellings);
  const found = firstTime(text);
  if (!found) return null;
  const [zone, sign, hours = 0, minutes = 0] =
    (found.hasHour && leadingZone.exec(text.slice(found.end))) || [];
  if (!zone) return found.instant;
  const offsetMs = (sign === '-' ? -1 : 1) * (Number(hours) * hourMs + Number(minutes) * minuteMs);
  return found.instant + shanghaiOffsetMs - offsetMs;
}
