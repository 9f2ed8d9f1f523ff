import { dayMs, hourMs, minuteMs, shanghaiDay } from '@tw/vocabulary';
import type { Hit, Haystack } from '../haystack/haystack';
import { allMatches, anyOf, everywhere, pattern } from '../values/patterns';
import {
  firstTime,
  type FoundTime,
  lastMinuteMs,
  leadingClock,
  withFullDate,
} from '../values/times';

const withYear =
  /(?:2\s?0\s?\d\s?\d|二[〇○零Oo0О].{2})[_\]】〕]{0,4}(?:年|[/.-][[【]?\d\d?[\]】]?[/.-][[【]?\d)/;
const withoutYear =
  /(?:2\d年)?(?:[01]?\d|十[一二]?|[一二三四五六七八九])[\]】]?月[[【]?[\d一二三四五六七八九十]{1,3}[\]】]?[日号]/;
/** Bare digits are a date only straight after a label. */
const inDigits = pattern`(?:20\d\d[01]\d[0-3]\d(?:\d{4}|\d{6})?(?!\d)|[01]?\d[/.-][0-3]?\d(?= \d\d?:\d\d))`;
const labelEnd = /(?:时间|日期|截止|期限)\)?[:为至]{0,2}$/;

export const dateStart = everywhere(anyOf(withYear, withoutYear, pattern`(?<![\d./-])${inDigits}`));

const rangeLink =
  /^(?:\([^()]{1,16}\))?(?:(?![延推改调变更提])[^\d。;]){0,8}?(?:至|到|~|[—–―─-]){1,3}:?/;
const monthAndDay = /^(?:[\d一二三四五六七八九十]{1,2}月|\d\d?[/.-]\d\d?(?![\d:/.-]))/;
const furtherHour = /^[至到~—–―─-]{1,3}(?:[上中下]午)?\d\d?[:时点]/;
const afternoonHours = /^[,;、]?下午:?\d[\d:时点分]{0,6}[至到~—-]/;
/** 5月22日（截止于5月22日18时） and 5月22日止（17:00） give the hour as a remark. */
const hourInRemark = /^止?\((?:截[止至][于到]?|北京时间)?(?=[\d上下])/;

/** Mends digits that markup has split or boxed: 202 6年, 1 7日, 【3】月. */
const mended = (text: string) =>
  text
    .replace(/[_[\]【】〔〕]/g, '')
    .replace(/(?<=^2\d{0,2}|[年月日午时点:]\d)\s(?=\d{1,3}\s?[年月日时点分])|(?<=^20)\s/g, '');

/** A date in the dense text, as far as the index `to`. */
export interface WrittenTime {
  instant: number;
  hasHour: boolean;
  isRange: boolean;
  to: number;
}

/** The date that opens a text once it is rewritten, with its end in the text as it was. */
function leadingTime(text: string, rewritten: string): FoundTime | null {
  const time = firstTime(rewritten);
  if (time?.start !== 0) return null;
  time.dayEnd -= rewritten.length - text.length;
  time.end -= rewritten.length - text.length;
  return time;
}

/** A date with no year is the first such day from `earliest` on. */
function dateFrom(text: string, earliest: number | null): FoundTime | null {
  if (!monthAndDay.test(text)) return leadingTime(text, withFullDate(text));
  if (earliest === null) return null;
  const year = Number(shanghaiDay(earliest).slice(0, 4));
  const time = leadingTime(text, `${year}年${text}`);
  return time && time.midnight >= earliest ? time : leadingTime(text, `${year + 1}年${text}`);
}

/** The end of a range may leave out all that it shares with the start, 下午 included. */
function rangeEnd(text: string, first: FoundTime): FoundTime | null {
  const day = /^\d\d?[日号]/.test(text)
    ? leadingTime(text, shanghaiDay(first.midnight).slice(0, 8) + text)
    : dateFrom(text, first.midnight);
  const { midnight, dayEnd } = day ?? { midnight: first.midnight, dayEnd: 0 };
  const clock = leadingClock(text.slice(dayEnd));
  if (!clock) return day;
  const end = dayEnd + clock.end;
  // In 某日至某日，上午9:00至11:30 the hours are those of every day.
  if (day && midnight > first.midnight && furtherHour.test(text.slice(end)))
    return { ...day, instant: midnight, hasHour: false, end: dayEnd };
  const instant = midnight + clock.ms;
  const isAfterNoon = instant < first.instant && clock.ms < 12 * hourMs && !clock.namesHalf;
  const shift = isAfterNoon && midnight === first.midnight ? 12 * hourMs : 0;
  return { instant: instant + shift, midnight, hasHour: true, start: 0, dayEnd, end };
}

function remarkedHour(text: string, { midnight }: FoundTime): FoundTime | null {
  const lead = hourInRemark.exec(text)?.[0];
  if (!lead) return null;
  const day = { instant: midnight, midnight, hasHour: false, start: 0, dayEnd: 0, end: 0 };
  const time = rangeEnd(text.slice(lead.length), day);
  if (!time?.hasHour || time.midnight !== midnight) return null;
  time.end += lead.length;
  return /^[止前]?\)/.test(text.slice(time.end)) ? time : null;
}

/** Notices are posted late, so a date with no year may lie this far before publication. */
const latestPostingMs = 90 * dayMs;

/** The date at a hit; of a range, its end. */
export function timeAt(
  haystack: Haystack,
  hit: Hit,
  publishedAt: number | null,
): WrittenTime | null {
  if (/^[\d/.-]+$/.test(hit.words) && !withYear.test(hit.words))
    if (!labelEnd.test(haystack.before(hit, 6))) return null;
  const source = haystack.dense.slice(hit.from, hit.from + 110);
  const text = mended(source);
  const first = dateFrom(text, publishedAt && publishedAt - latestPostingMs);
  if (!first) return null;
  const ending = (length: number) =>
    hit.from + (text === source ? length : unmendedLength(source, text.slice(0, length)));

  const link = rangeLink.exec(text.slice(first.end))?.[0];
  const last = link ? rangeEnd(text.slice(first.end + link.length), first) : null;
  const rangeTo = link && last ? first.end + link.length + last.end : first.end;
  const isOfficeDay = last?.midnight === first.midnight && afternoonHours.test(text.slice(rangeTo));
  if (isOfficeDay)
    return { instant: first.midnight, hasHour: false, isRange: true, to: ending(first.dayEnd) };
  const day = last ?? first;
  const remark = day.hasHour ? null : remarkedHour(text.slice(rangeTo), day);
  const { instant, hasHour } = remark ?? day;
  return { instant, hasHour, isRange: last !== null, to: ending(rangeTo + (remark?.end ?? 0)) };
}

const dailyHours =
  /^[^。;\d]{0,36}?;?((?:[上下]午|\d\d?[:时点])[\d\s:,;、~—()上中下午早晚时点分秒从至到和及整-]+)/;
const closingHour = /[至到~—-](?:[上中下]午|晚上?)?(\d\d?)[:时点](?:(\d\d)(?!、))?/g;

/** When a last day ends: with the office hours that follow it (每天9:00至17:00), or else at 23:59. */
export function endOfDayMs(after: string): number {
  const hours = dailyHours.exec(after)?.[1] ?? '';
  const [, hour, minute = 0] = allMatches(closingHour, hours).at(-1) ?? [];
  if (!Number(hour)) return lastMinuteMs;
  // No office closes before eight in the morning.
  const isAfterNoon = Number(hour) < (/下午|晚/.test(hours) ? 12 : 8);
  const closing = (Number(hour) + (isAfterNoon ? 12 : 0)) * hourMs + Number(minute) * minuteMs;
  return Math.min(closing, lastMinuteMs);
}

/** How much of a source it took to make the start of its mended form. */
function unmendedLength(source: string, start: string): number {
  let length = 0;
  for (const character of start) length = source.indexOf(character, length) + 1;
  return length;
}
