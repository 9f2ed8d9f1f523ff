import { plannedMonthsIn } from '@tw/notice-reader';
import { addDays, startOfShanghaiDay } from '@tw/vocabulary';

/** A month or a day past its range carries over: day 0 is the last of the month before. */
const dayOf = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);

function addMonths(start: string, months: number) {
  const [year = 0, month = 0, day = 0] = start.split('-').map(Number);
  return dayOf(year, month + months, day);
}

const plain = (text: string) => text.slice(0, 100_000).normalize('NFKC');

/** The months for which an intention announces its calls for bids, from the first to the last. */
export function readExpectedMonths(body: string, publishedOn: string) {
  const text = plain(body);
  const plan = plannedMonthsIn(text, startOfShanghaiDay(publishedOn));
  const [first, last] = [plan?.months[0], plan?.months.at(-1)];
  if (!plan || !first || !last) return null;
  const named = first.value === last.value ? [first] : [first, last];
  const from = `${first.value}-01`;
  return {
    from: from > publishedOn ? from : publishedOn,
    to: addDays(addMonths(`${last.value}-01`, last.months), -1),
    quote: `${plan.label}：${named.map(({ start, end }) => text.slice(start, end)).join('…')}`,
  };
}

const termPattern =
  /(?:服务|合同履行|合同履约|履约|合同|养护|租赁|承包)(?:期限|周期|年限|期|时间)([^\n。;]{0,2}\n?[^\n。;]{1,50})/g;
const endPattern = /[至到~—-] ?(20\d\d) ?[年./-] ?(\d\d?) ?[月./-] ?(\d\d?)日?/;
const lengthPattern =
  /(?<![\d.第])(\d{1,4}(?:\.5)?|[一二两三四五壹贰叁]) ?(年|个月|个?日历[天日]|天)/;
const numerals: Record<string, number> = { 一: 1, 壹: 1, 二: 2, 两: 2, 贰: 2, 三: 3, 叁: 3, 四: 4, 五: 5 }; // prettier-ignore
const shortestTermDays = 180;
const longestTermMonths = 120;

function endIn(words: string, startsOn: string) {
  const dated = endPattern.exec(words);
  if (dated)
    return { match: dated, endsOn: dayOf(Number(dated[1]), Number(dated[2]), Number(dated[3])) };
  const match = lengthPattern.exec(words);
  if (!match) return null;
  const [, written = '', unit] = match;
  const count = numerals[written] ?? Number(written);
  const months = unit === '年' ? count * 12 : count;
  if (unit !== '年' && unit !== '个月') return { match, endsOn: addDays(startsOn, count) };
  return months > longestTermMonths ? null : { match, endsOn: addMonths(startsOn, months) };
}

/** When a service ends: on a stated day, or a stated length after `startsOn`. A short job has no term. */
export function readTerm(body: string, startsOn: string) {
  for (const [whole, words = ''] of plain(body).matchAll(termPattern)) {
    const end = endIn(words, startsOn);
    if (!end || end.endsOn < addDays(startsOn, shortestTermDays)) continue;
    if (end.endsOn > addMonths(startsOn, longestTermMonths)) continue;
    const length = whole.length - words.length + end.match.index + end.match[0].length;
    return { endsOn: end.endsOn, quote: whole.slice(0, length).replace(/\s+/g, ' ') };
  }
  return null;
}
