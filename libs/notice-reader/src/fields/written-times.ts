import { dayMs, hourMs, minuteMs } from '@tw/contract';
import type { Hit, Sheet } from '../sheet/sheet';
import { allMatches } from '../values/patterns';
import { firstTime } from '../values/times';

export const dateStart = /(?:2\s?0\s?\d\s?\d|二[〇○零Oo0О].{2})[_\]]{0,4}(?:年|[/.-]\d\d?[/.-]\d)/g;

const rangeLink = /^(?:[^\d。;]{0,8}?)(?:至|到|~|—|-){1,2}:?/;

/** Mends digits that markup has split: 202 6年, 1 7日. */
const mended = (text: string) =>
  text
    .replace(/[_[\]]/g, '')
    .replace(/(?<=^2\d{0,2}|[年月日午时点:]\d)\s(?=\d{1,3}\s?[年月日时点分])|(?<=^20)\s/g, '');

/** A date in the dense text, by its indices there. */
interface WrittenTime {
  instant: number;
  hasHour: boolean;
  isRange: boolean;
  to: number;
}

/** The date at a hit; of a range, its end, which may leave out the year or the day. */
export function timeAt(sheet: Sheet, { from }: Hit): WrittenTime | null {
  const source = sheet.dense.slice(from, from + 90);
  const text = mended(source);
  const first = firstTime(text);
  if (first?.start !== 0) return null;
  const ending = (length: number) =>
    from + (text === source ? length : unmendedLength(source, text.slice(0, length)));

  const link = rangeLink.exec(text.slice(first.end))?.[0] ?? '';
  const rest = text.slice(first.end + link.length);
  const day = /^.{5,11}?[日\s]/.exec(text)?.[0] ?? '';
  const implied = /^\d\d?月/.test(rest)
    ? `${text.slice(0, 4)}年`
    : /^(?:[上下]午)?\d\d?[:时点]/.test(rest)
      ? day
      : '';
  const last = link ? firstTime(implied + rest) : null;
  if (last?.start !== 0)
    return {
      instant: first.instant,
      hasHour: first.hasHour,
      isRange: false,
      to: ending(first.end),
    };
  const to = ending(first.end + link.length + last.end - implied.length);
  return { instant: last.instant, hasHour: last.hasHour, isRange: true, to };
}

const dailyHours = /^[^。;\d]{0,24}每[天日]([\d\s:,;、~—上中下午早晚时点分秒从至到和及-]+)/;
const closingHour = /[至到~—-](?:[上中下]午|晚上?)?(\d\d?)[:时点](\d\d)?/g;

/** When a last day ends: with the office hours that follow it (每天9:00至17:00), or else at 23:59. */
export function endOfDayMs(after: string): number {
  const lastMinute = dayMs - minuteMs;
  const hours = dailyHours.exec(after)?.[1] ?? '';
  const [, hour, minute = 0] = allMatches(closingHour, hours).at(-1) ?? [];
  if (!Number(hour)) return lastMinute;
  // No office closes before eight in the morning.
  const isAfterNoon = Number(hour) < (/下午|晚/.test(hours) ? 12 : 8);
  const closing = (Number(hour) + (isAfterNoon ? 12 : 0)) * hourMs + Number(minute) * minuteMs;
  return Math.min(closing, lastMinute);
}

/** How much of a source it took to make the start of its mended form. */
function unmendedLength(source: string, start: string): number {
  let length = 0;
  for (const character of start) length = source.indexOf(character, length) + 1;
  return length;
}
