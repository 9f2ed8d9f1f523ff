import { addDays, dayMs, hourMs, minuteMs, shanghaiDay } from '@tw/vocabulary';
import { firstDateIn } from './page-values';
import { isDateAlone } from './row-title';

const monthNames = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

function dayOf(year: string | number | undefined, month = '', day = '') {
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const instant = Date.parse(written);
  return instant && new Date(instant).toISOString().startsWith(written) ? written : undefined;
}

/** A label after which a date is a deadline, not the day of publication. */
const laterDate =
  /(?:截止|截至|开标|结束|开启|有效期|到期)(?:时间|日期|至|\s*[:：]|(?=\d))[\s:：|]*[\d-/.年月日]{8,11}|[至~][\s|]*[\d-/.年月日]{8,11}/g;

const dueBy = /20\d\d[\d\s\-/.:：年月日时点分秒]{4,20}(?:[(（]北京时间[)）])?\s*之?前/g;

function labelledDate(text: string) {
  const labelled = /(?:发布|发文|发表|公告|公示)(?:时间|日期)[\s:：]*(.{8,22})/.exec(text)?.[1];
  return firstDateIn(labelled ?? '');
}

const dayNumber = (date: string) =>
  (date.match(/\d+/g) ?? []).slice(0, 3).reduce((sum, part) => sum * 100 + Number(part), 0);

/** Of dates that stand by themselves, with nothing to say which is which, publication is the earliest. */
function loneDate(pieces: string[]) {
  const dates = pieces.flatMap((piece, index) => {
    const time = /^\d\d:\d\d(:\d\d)?$/.exec(pieces[index + 1] ?? '')?.[0] ?? '';
    return (isDateAlone(piece) && firstDateIn(`${piece} ${time}`)) || [];
  });
  return dates.sort((a, b) => dayNumber(a) - dayNumber(b))[0];
}

/** Calendar tiles draw the day apart from the rest. Each pattern reads pieces that are joined by bars. */
const tiles = [
  /\|(?<year>20\d\d)[-/.年]?\|?(?<month>\d\d?)[-/.月]?\|(?<day>\d\d?)日?\|/,
  /\|(?<day>\d\d?)[/日]?\|\/?(?<year>20\d\d)[-/.年|]\|?(?<month>\d\d?)月?\|/,
  /\|(?<year>20\d\d)年?\|(?<month>\d\d?)[-/.月](?<day>\d\d?)日?\|/,
  /\|(?<month>\d\d?)[-/.月]\|?(?<day>\d\d?)日?\|(?<year>20\d\d)年?\|/,
  /\|(?<day>\d\d?)日?\|(?<month>\d\d?)月[|,]?(?<year>20\d\d)年?\|/,
  /\|(?<year>\d\d)[-/.](?<month>\d\d)[-/.](?<day>\d\d)\|/,
  /\|(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)\|/,
];

function tiledDate(joined: string) {
  const days = tiles.map((tile) => {
    const { year, month, day } = tile.exec(joined)?.groups ?? {};
    return year && dayOf(year.padStart(4, '20'), month, day);
  });
  return days.find(Boolean);
}

const inAddress = [
  /(?<=[/_=t-])(20\d\d)[/-](\d\d?)[/-](\d\d?)(?=[/_.&]|$)/,
  /(?<=[/_=t-])(20\d\d)[/-]?(\d\d)\/?(\d\d)(?=[/_.&-]|$)/,
];

function addressDate(url: string) {
  const days = inAddress.map((pattern) => {
    const [, year, month, day] = pattern.exec(url) ?? [];
    return year && dayOf(year, month, day);
  });
  return days.find(Boolean);
}

/** The year is that of the link, where it has one, or else the latest in which the day has come. */
function yearlessDate(joined: string, url: string, latest: string) {
  const [, month, day] = /\|(\d\d?)[-/.月](\d\d?)日?(?:\d\d:\d\d)?\|/.exec(joined) ?? [];
  if (!month) return undefined;
  const linked = addressDate(url) ?? /\/(20\d\d)[/-]?(\d\d)\//.exec(url)?.slice(1).join('-');
  // A page is made some days before it is listed, perhaps in the December before.
  const end = linked && linked < latest ? addDays(`${linked.slice(0, 7)}-01`, 180) : latest;
  const year = Number(end.slice(0, 4));
  return [year, year - 1]
    .map((each) => dayOf(each, month, day))
    .find((each) => each && each <= end && each <= latest);
}

function relativeDate(joined: string, now: number) {
  const [, count = '0', unit] =
    /\|(\d{1,2})?(分钟前|小时前|天前|刚刚|今天|昨天)/.exec(joined) ?? [];
  const stepMs = { 分钟前: minuteMs, 小时前: hourMs, 天前: dayMs }[unit ?? ''] ?? 0;
  return unit && shanghaiDay(now - (unit === '昨天' ? dayMs : Number(count) * stepMs));
}

const bare = (piece: string) =>
  piece
    .replace(/^(发布)?(时间|日期)|[\s[\]()（）【】|:：](?!(?<=\d:)\d)/g, '')
    .replace(/[a-z]{3,9}\.?/i, (word) => {
      const month = monthNames.indexOf(word.slice(0, 3).toLowerCase()) + 1;
      return month > 0 ? `${month}月` : word;
    });

/** The day of publication that a row shows, from the pieces of its text that are not its title. */
export function shownDate(pieces: string[], url: string | undefined, now: number) {
  const joined = `|${pieces.map(bare).filter(Boolean).join('|')}|`;
  const kept = pieces.join('|').replace(laterDate, '').split('|');
  const text = kept.join(' ');
  return (
    labelledDate(text) ??
    loneDate(kept) ??
    tiledDate(joined) ??
    yearlessDate(joined, url ?? '', addDays(shanghaiDay(now), 1)) ??
    relativeDate(joined, now) ??
    // A date among words may be any that an excerpt mentions.
    firstDateIn(text.replace(dueBy, ' '))
  );
}

/** Many sites file a notice under its day. A later day is only a number that looks like one. */
export function linkedDate(url: string | undefined, now: number) {
  const day = addressDate(url ?? '');
  return day && day <= shanghaiDay(now) ? day : undefined;
}
