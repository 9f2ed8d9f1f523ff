import { dayMs, hourMs, minuteMs } from '@tw/contract';
import { narrow } from './characters';
import { wholeNumber } from './chinese-numbers';
import { pattern } from './patterns';

const small = /\d{1,2}|[一二两三四五六七八九十零〇]{1,3}/;
const year = /(?:19|20)\d\d|二[〇○零Oo0О][〇○零Oo0О一二三四五六七八九]{2}/;
const date = pattern`(${year}) ?[年/.-] ?(${small}) ?[月/.-] ?(${small}) ?[日号]?`;
const aside = /[\s,T]|\(?(?:星期|周)[一二三四五六日天]\)?|\(?北京时间\)?:?/;
const partOfDay = /上午|下午|中午|晚上|早上|凌晨/;
const clock = pattern`(${small}) ?[:时点][:整]? ?(?:(${small}|半) ?[:分时]?(?: ?(\d\d)(?![\d、]|\.(?!\d{3}|\d$))秒?)?)?`;
const moment = pattern`${date}(?:${aside}{0,4}(${partOfDay})?[ :]?${clock})?`;
const leadingZone = /^(?:\.\d+)? ?(?:Z|(?:GMT|UTC)? ?([+-])(\d\d):?(\d\d)|GMT|UTC)(?![\d:])/;

const shanghaiOffsetMs = 8 * hourMs;

interface FoundTime {
  instant: number;
  hasHour: boolean;
  start: number;
  end: number;
}

/** The first date in a narrowed text, with its time of day if one follows, read as Shanghai time. */
export function firstTime(text: string): FoundTime | null {
  const match = moment.exec(text);
  if (!match) return null;
  const [all, y = '', m = '', d = '', part, h, min = '', s = ''] = match;
  const [month, day] = [wholeNumber(m) - 1, wholeNumber(d)];
  const midnight = new Date(Date.UTC(wholeNumber(y), month, day));
  if (midnight.getUTCMonth() !== month || midnight.getUTCDate() !== day) return null;

  const written = wholeNumber(h ?? '');
  const isAfternoon = part === '下午' || part === '晚上' || (part === '中午' && written < 3);
  const hour = isAfternoon && written < 12 ? written + 12 : written;
  const minute = min === '半' ? 30 : wholeNumber(min);
  const hasHour = h !== undefined && hour <= 24 && minute < 60;
  const sinceMidnight = hasHour
    ? hour * hourMs + minute * minuteMs + Math.min(Number(s), 59) * 1000
    : 0;
  const instant = midnight.getTime() + sinceMidnight - shanghaiOffsetMs;
  return { instant, hasHour, start: match.index, end: match.index + all.trimEnd().length };
}

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const monthOf = (name: string) => months.indexOf(name.toLowerCase()) + 1;
const fullYear = (written: string) => written.padStart(4, '20');

/** Spellings that only files use, each with how to say it year first. */
const respellings: [RegExp, (...parts: string[]) => string][] = [
  [
    /^((?:19|20)\d\d)(\d\d)(\d\d)[ T]?(\d\d)(\d\d)(\d\d)?(?!\d)/,
    (_, y, m, d, h, min, s = '00') => `${y}-${m}-${d} ${h}:${min}:${s}`,
  ],
  [/^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)/, (_, y, m, d) => `${y}-${m}-${d}`],
  [/^(\d\d)年(?=\d{1,2}月)/, (_, y) => `20${y}年`],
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
  [
    /(\d\d?)(:\d\d(?::\d\d)?) ?([ap])m/i,
    (_, h, rest, half) => `${(Number(h) % 12) + (/p/i.test(half) ? 12 : 0)}${rest}`,
  ],
];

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
  const text = respellings.reduce((so, [spelling, respell]) => so.replace(spelling, respell), cell);
  const found = firstTime(text);
  if (!found) return null;
  const [zone, sign, hours = 0, minutes = 0] =
    (found.hasHour && leadingZone.exec(text.slice(found.end))) || [];
  if (!zone) return found.instant;
  const offsetMs = (sign === '-' ? -1 : 1) * (Number(hours) * hourMs + Number(minutes) * minuteMs);
  return found.instant + shanghaiOffsetMs - offsetMs;
}
