import { Refusal } from '@tw/server-platform';
import { addDays, day as daySchema } from '@tw/vocabulary';
import { yearOf } from './working-days';

const longestRange = 15;
const written = /^(?:(?:(\d{4})[-/.年])?(\d{1,2})[-/.月])?(\d{1,2})日?$/;

const refuse = (part: string, fault: string) =>
  new Refusal('badInput', `“${part.slice(0, 40)}”${fault}`);

/** The end of a range may leave out what it shares with the start: 10月1日至7日. */
function dayIn(text: string, year: number, start?: string) {
  const [, named, month, date] = written.exec(text) ?? [];
  const [y, m] = month ? [named ?? year, month] : (start?.split('-') ?? []);
  return daySchema.safeParse(`${y}-${m?.padStart(2, '0')}-${date?.padStart(2, '0')}`).data;
}

function rangeIn(part: string, year: number) {
  const [from = '', to = from, ...more] = part.split('~');
  const first = dayIn(from, year);
  const last = first && dayIn(to, year, first);
  if (!first || !last || more.length > 0)
    throw refuse(part, `不是有效的日期，请写成 ${year}-10-01~${year}-10-07 或 10月1日至7日`);
  if (last < first) throw refuse(part, '的结束日期早于开始日期');
  // The New Year holiday can begin in December.
  if (first < `${year - 1}-12-25` || yearOf(last) > year) throw refuse(part, `不在 ${year} 年内`);

  const days = Array.from({ length: longestRange }, (_, step) => addDays(first, step));
  if (!days.includes(last)) throw refuse(part, `超过了 ${longestRange} 天`);
  return days.filter((day) => day <= last);
}

/** The days of a typed list, in order. The State Council's wording is read as well as ISO dates. */
export function parseDayList(text: string, year: number) {
  const parts = text
    .normalize('NFKC')
    .replace(/\([^()]*\)/g, '')
    .replace(/\s*[~至到—]+\s*/g, '~')
    .split(/[\s,;、。]+/)
    .filter(Boolean);
  return [...new Set(parts.flatMap((part) => rangeIn(part, year)))].sort();
}
