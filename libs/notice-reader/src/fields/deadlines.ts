import { dayMs, type DeadlineName, minuteMs } from '@tw/contract';
import { best, type Ranked } from '../sheet/ranking';
import type { Found, Hit, Sheet } from '../sheet/sheet';
import { pattern } from '../values/characters';
import { firstTime, type FoundTime } from '../values/times';

const dateStart = /(?:2 ?0 ?\d ?\d|二[〇○零Oo0О].{2})[_\]]{0,4}(?:年|[/.-]\d\d?[/.-]\d)/g;

const bid = /投标|响应性?|报价|应答|竞价|竞标|申请|磋商|谈判|比选|参选|响应\)/;
const handIn = /递交|提交|上传|接收|接受|送达|送交/;
const papers = /(?:招标|采购|磋商|谈判|询价|预审|比选|交易|资审)\)?文件|标书/;
const obtain = /获取|下载|发售|购买|领取|出售|售卖/;

/** Labels before a date, with their scores. The one nearest to the date decides what it is. */
const labels: [DeadlineName | null, number, RegExp][] = [
  [
    null,
    0,
    /保证金.{0,14}(?:时间|日期|截止|[于在])|到[账帐].{0,6}|(?:公[告示]|发布|更正|定标|评[标审]|踏勘|[开竣完]工|签[订署到]|解密|(?<![及和、].{0,2})开始|样品.{0,4})(?:时间|日期|期限?)/g,
  ],
  ['questions', 4, /(?:提问|疑问|质疑|异议|澄清|答疑|提出问题).{0,10}(?:截止|时间|期限)/g],
  [
    'documents',
    4,
    new RegExp(
      pattern`(?:${obtain}.{0,6}${papers}|${papers}.{0,6}${obtain}|获取文件|文件${obtain})(?:.{0,6}(?:时间|期限|截止))?|${obtain}(?:起止|截止)?(?:时间|期限)`,
      'g',
    ),
  ],
  ['documents', 3, /报名.{0,6}(?:时间|日期|期限|截止)|凡有意.{0,24}[于在]/g],
  [
    'bids',
    5,
    new RegExp(
      pattern`(?:${bid}(?:文件)?的?${handIn}?|${handIn}|文件${handIn}|${handIn}.{2,12}文件)的?(?:\(.{1,6}\))?截[止至](?:时间|日期)?|截标时间`,
      'g',
    ),
  ],
  [
    'bids',
    3,
    new RegExp(
      pattern`(?:${bid}文件的?${handIn}|${handIn}.{0,4}${bid}(?:文件)?的?|${handIn}|应答|报价|竞价)(?:起止)?时间`,
      'g',
    ),
  ],
  ['opening', 4, /(?:开标|开启|开、?评标)(?:会议)?的?(?:地点[及和、与])?(?:时间|日期)|、开启/g],
  ['bids', 2, new RegExp(pattern`${bid}文件的?${handIn}|${handIn}[^,。]{0,10}${bid}\)?文件`, 'g')],
  ['opening', 2, /(?:磋商|谈判|询价|比选)(?:会议)?时间/g],
];

const handInAhead = pattern`^[^。;\d]{0,10}前[^。;\d]{0,24}(?:${handIn}[^,]{0,8}${bid}\)?文件|${bid}文件.{0,8}${handIn})`;
const openingAhead = /^[^。;,]{0,70}(?:开标(?![室厅])|开、?评标)/;
const obtainAhead = pattern`^[^。]{0,90}${obtain}.{0,6}${papers}`;
const rangeLink = /^(?:[^\d。;]{0,8}?)(?:至|到|~|—|-){1,2}:?/;
const bareLabel = /(?:[\d)、.;:]|^)(?:截止)?时间[:为]$/;
const bothTimes = /截止.{0,12}开标(?:时间|日期)|开标.{0,10}截止/;
const replacement = /(?:[变更修]?[更改正]|调整|延[期长]|推迟|顺延)(?:为|至|到|后)|现/;

/** Mends digits that markup has split: 202 6年, 1 7日. */
const mended = (text: string) =>
  text
    .replace(/[_[\]]/g, '')
    .replace(/(?<=^2\d{0,2}|[年月日午时点:]\d)\s(?=\d{1,3}\s?[年月日时点分])|(?<=^20)\s/g, '');

/** The date at a hit; of a range, its end, which may leave out the year. */
function timeAt(sheet: Sheet, { from }: Hit): (FoundTime & { isRange: boolean }) | null {
  const source = sheet.dense.slice(from, from + 90);
  const text = mended(source);
  const first = firstTime(text);
  if (first?.start !== 0) return null;
  const link = rangeLink.exec(text.slice(first.end))?.[0];
  const rest = link ? text.slice(first.end + link.length) : '';
  const day = /^.*?[日\s]/.exec(text)?.[0] ?? '';
  const implied = /^\d\d?月/.test(rest)
    ? `${text.slice(0, 4)}年`
    : /^(?:[上下]午)?\d\d?[:时点]/.test(rest)
      ? day
      : '';
  const last = firstTime(implied + rest);
  const isRange = last?.start === 0;
  const end = isRange ? first.end + (link?.length ?? 0) + last.end - implied.length : first.end;
  return {
    ...(isRange ? last : first),
    isRange,
    start: from,
    end: from + end + source.length - text.length,
  };
}

function nearestLabel(before: string) {
  let nearest: { name: DeadlineName | null; score: number; end: number } | null = null;
  for (const [name, score, label] of labels) {
    label.lastIndex = 0;
    for (let match = label.exec(before); match; match = label.exec(before)) {
      if (label.lastIndex > (nearest?.end ?? 0)) nearest = { name, score, end: label.lastIndex };
    }
  }
  if (!nearest) return null;
  const between = before.slice(nearest.end);
  // A bare 时间： belongs to the heading above it, however far that is.
  if (bareLabel.test(between)) return nearest;
  return between.length <= (between.endsWith(':') ? 70 : 40) && !/。.|^前|^之?[后起]/.test(between)
    ? nearest
    : null;
}

function meaningsOf(before: string, after: string, isRange: boolean): [DeadlineName, number][] {
  if (handInAhead.test(after) && !/保证金/.test(before.slice(-20) + after.slice(0, 30)))
    return [['bids', 4]];
  if (/^.{0,12}到[账帐]/.test(after)) return [];
  const label = nearestLabel(before);
  if (label?.name && bothTimes.test(before.slice(-50)) && ['bids', 'opening'].includes(label.name))
    return [
      ['bids', 5],
      ['opening', 4],
    ];
  if (label) return label.name ? [[label.name, label.score]] : [];
  if (isRange && obtainAhead.test(after)) return [['documents', 3]];
  return before.endsWith('于') && openingAhead.test(after) ? [['opening', 1]] : [];
}

export type FoundDeadlines = Record<DeadlineName, Found<number> | null>;

export function readDeadlines(
  sheet: Sheet,
  publishedAt: number | null,
  isAmendment: boolean,
): FoundDeadlines {
  const found: Record<DeadlineName, Ranked<number>[]> = {
    documents: [],
    questions: [],
    bids: [],
    opening: [],
  };
  let previous: { end: number; meanings: [DeadlineName, number][] } = { end: 0, meanings: [] };
  for (const [order, hit] of sheet.find(dateStart).entries()) {
    const time = hit.from >= previous.end ? timeAt(sheet, hit) : null;
    if (!time) continue;
    const before = sheet.dense.slice(Math.max(previous.end, hit.from - 160), hit.from);
    const own = meaningsOf(before, sheet.dense.slice(time.end, time.end + 110), time.isRange);
    const isReplacement = isAmendment && replacement.test(before.slice(-60));
    const isContinuation = before.length < 30 && (isReplacement || /^.?截止时间:$/.test(before));
    const meanings = !own.length && isContinuation ? previous.meanings : own;
    previous = { end: time.end, meanings };
    // A mistyped year would keep a notice open for ever, or close it at once.
    if (publishedAt !== null && Math.abs(time.instant - publishedAt) > 300 * dayMs) continue;
    for (const [name, score] of meanings) {
      const lastsAllDay = !time.hasHour && (name === 'documents' || name === 'questions');
      const value = time.instant + (lastsAllDay ? dayMs - minuteMs : 0);
      // An amendment gives the old time first.
      const weight = isAmendment
        ? order * 2 + (isReplacement ? 10 : 0)
        : score + (time.hasHour || lastsAllDay ? 0 : -3.5);
      found[name].push({
        ...sheet.spanOf(time.start, time.end),
        value,
        score: weight + (own.length ? 0 : 0.5),
      });
    }
  }
  return {
    documents: best(found.documents),
    questions: best(found.questions),
    bids: best(found.bids),
    opening: best(found.opening),
  };
}
