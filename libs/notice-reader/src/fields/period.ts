import type { WorkType } from '@tw/vocabulary';
import {
  type ByLot,
  firstByLot,
  type Listed,
  listedByLot,
  rowsByLot,
  withLoneFreed,
} from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import type { Found } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { wholeNumber } from '../values/chinese-numbers';
import { allMatches, pattern, upTo } from '../values/patterns';

const periodLabel =
  /(?:工期(?!间)|[供交]货(?:[期时][限间]?|日期|周期)|调试期|实施时间|(?:工作|安装|项目)周期|竣工日期(?=[^。]{6,20}共)|完工(?:期限?|时间)|服务(?:期限?(?!间)|周期|时间)|(?:建设|施工|设计|勘察|实施|编制)(?:周期|期限?(?!间))|(?:履[行约]|合同)(?:期限|时间|日期)|(?:交付|完成)(?:期限?|时间|日期))(?:要求|目标|总?日历天数|总天数|及[^\d:,。]{2,6}(?=:)|\([^()]{1,10}\)){0,3}/g;

const count =
  /(?<![\d.月])\d{1,4}|[一二三四五六七八九十百壹贰叁肆伍陆柒捌玖拾佰][一二三四五六七八九十百零壹贰叁肆伍陆柒捌玖拾佰]{0,5}/;
const days = pattern`(?<!月\s?|[\d.一二三四五六七八九十])(${count})[\s_)】\]]{0,3}[个全]?\s?\(?(?:日\s?历\s?[天日]?|自然[天日]|天|日(?![\s历]*[至到前起止]))`;
/** What may lead up to the days is short of any other heading, and of a period in months or years. */
const notLead =
  /[。;](?!\s?共计?$)|\n\s*(?:\d[\d.]*[、.]?|[一二三四五六七八九十]+、|\(.{1,2}\))\s?[^\d\s个日天]|\n[^\n:]{2,12}(?<!工期|天数|标段?|包|周期):|个月(?!\($)|\d年[^\d\s]|详?见|质保|保修|缺陷|养护|付款|支付|有效期|延[误长期]|提前|每|业绩|其中/;
const longer =
  /^[\s:]{0,3}[^\d\s,。;:]{0,14}?((?<![第每十])(\d{1,2}(?:\.5)?|[一二两三四五六七八九十壹贰叁]{1,3})\s?(?:(个月)|年(?![度\d])))(?![半零又+]|\s?\([^()]{0,6}\d\s?个?(?:日历)?[天日])/;
const anyLength = pattern`${days}|(?<=:)[\d一二两三]{1,2}(?:个月|年)`;
const inDays = /^[\s:]{0,3}(\d{1,4})(?=[\s;,。]|$)/;
const otherMatter = /质保|保修|缺陷|养护|有效期|个月|\d年/;
const mostDays = 3660;
const reach = 80;

/** Whose period it is, by the words up to its figure. */
function partIn(words: string): WorkType | 'whole' | null {
  if (/总工期|总日历|总周期|总天数|合计|共计?$/.test(words)) return 'whole';
  const last = /(监理|设计|勘察|施工)(?!.*(?:监理|设计|勘察|施工))/.exec(words)?.[1];
  return !last ? null : last === '监理' || last === '施工' ? last : '勘察设计';
}

interface Period extends Listed<Found<number>> {
  part: ReturnType<typeof partIn>;
  isWorks: boolean;
}

function daysAt({ text }: Haystack, at: number): Found<number> | null {
  const match = days.exec(text.slice(at, at + reach));
  const value = wholeNumber(match?.[1] ?? '');
  if (!match || !value || value > mostDays) return null;
  return { value, start: at + match.index, end: at + match.index + match[0].trimEnd().length };
}

/** 6个月 or 两年, with at most a few words before it. Days in brackets after it are the more exact. */
function longerAt({ text }: Haystack, at: number): Found<number> | null {
  const [all, written = '', count = '', isMonths] = longer.exec(text.slice(at, at + 50)) ?? [];
  const value = (Number(count) || wholeNumber(count)) * (isMonths ? 30 : 365);
  const end = at + (all?.length ?? 0);
  return value > 0 && value <= mostDays
    ? { value: Math.round(value), start: end - written.length, end }
    : null;
}

function bareDaysAt({ text }: Haystack, at: number): Found<number> | null {
  const [all, digits = ''] = inDays.exec(text.slice(at, at + 10)) ?? [];
  const [value, end] = [Number(digits), at + (all?.length ?? 0)];
  return value > 0 && value <= mostDays ? { value, start: end - digits.length, end } : null;
}

/** Under the heading of a flattened table, the only cell that is a number of days. */
function cellBelow(haystack: Haystack, hit: Hit): Period[] {
  if (
    !/工期|\(天\)/.test(hit.words) ||
    !/^\n[^\d详见]/.test(haystack.text.slice(hit.end, hit.end + 2))
  )
    return [];
  const rows = upTo(
    haystack.text.slice(hit.end, hit.end + 900),
    /\n(?:[一二三四五六七八九十]+、|\d[.、]\D)/,
  );
  const isBare = /\((?:日历)?天\)$/.test(hit.words);
  const cells = allMatches(
    isBare ? /\n[1-9]\d{1,3}(?=\n|$)/g : /(?:\n|共计?)\d{1,4}日历天(?=\)?(?:\n|$))/g,
    rows,
  );
  const [first] = cells;
  if (!first || cells.some(([cell]) => cell !== first[0])) return [];
  const found = (isBare ? bareDaysAt : daysAt)(haystack, hit.end + first.index);
  return found ? [{ found, keys: [], part: null, isWorks: true }] : [];
}

/** Days in which to begin, or those of the first of several stages, are not the period. */
function isStage({ text }: Haystack, { end }: Found<number>) {
  const after = upTo(text.slice(end, end + 90), /。|\n(?!\(?2\))/);
  const isFollowed =
    /[;,]/.test(after) &&
    days.test(after) &&
    !/其中|[含括]|[标包]|^[^;,]*\(|监理|质保|保修|养护|缺陷|[开竣]工|总/.test(after);
  return isFollowed || /^[之以]?内(?:开始|进场|开工|响应)/.test(after);
}

function labelled(haystack: Haystack, lots: LotMap, hit: Hit): Period[] {
  const before =
    /[^\d\n,。;:、.)]*$/.exec(haystack.text.slice(Math.max(0, hit.start - 8), hit.start))?.[0] ??
    '';
  if (/质保|保修|养护|售后|免费|业绩|定额|延误|缩短|提前|公告|报名|缴纳|保证金/.test(before))
    return [];
  const isWorks = /工期|建设|施工|完工/.test(hit.words);
  const read = (at: number) => longerAt(haystack, at) ?? daysAt(haystack, at);
  const form = { start: anyLength, otherMatter, read };
  const listedFrom = (at: number) =>
    listedByLot(haystack, lots, at, form).map(({ found, keys }) => ({
      found,
      keys,
      part: null,
      isWorks,
    }));
  const listed = listedFrom(hit.end);
  if (listed.length > 0) return listed;

  const found =
    (/[天日]/.test(hit.words.slice(2).replace('日期', '')) && bareDaysAt(haystack, hit.end)) ||
    longerAt(haystack, hit.end) ||
    daysAt(haystack, hit.end);
  const lead = found ? haystack.text.slice(hit.end, found.start) : '';
  const isStated = /^\s?[:为\n]/.test(lead) || lead.trim().length < 8;
  if (!found || !isStated || notLead.test(lead.replace(/^[\s:]+/, ''))) return [];
  const part = partIn(before + hit.words + lead.replace(/(?<=[后起]).*|.*[后起]/, ''));
  if (part !== 'whole' && isStage(haystack, found)) return [];
  return [{ found, keys: lots.at(found), part, isWorks }, ...listedFrom(found.end)];
}

function tabled(haystack: Haystack, lots: LotMap, table: Table, hit: Hit): Period[] {
  const index = table.columns.findIndex(({ end }) => end >= hit.end);
  const isWorks = hit.words.includes('工期');
  return rowsByLot(table, lots).flatMap(({ row, keys }) => {
    const cell = row[index];
    if (!cell || /[月年]/.test(hit.words)) return [];
    const isBare = /^\d+$/.test(cell.words) && (isWorks || hit.words.includes('天'));
    const found = isBare ? bareDaysAt(haystack, cell.start) : daysAt(haystack, cell.start);
    return found && found.end <= cell.end ? { found, keys, part: null, isWorks } : [];
  });
}

/** How well a period suits a kind of work. Zero rules it out. */
function fit({ part, isWorks }: Period, work: WorkType | null): number {
  if (work === '监理' || work === '勘察设计') {
    if (part === work) return 4;
    return part === null || part === 'whole'
      ? isWorks
        ? 1
        : 2
      : Number(work === '监理' && part === '施工');
  }
  if (part === 'whole') return 4;
  if (part === null) return isWorks ? 3 : 1;
  // Design and building together take longer than the building.
  if (part === '施工') return work === 'EPC' ? 0 : 3;
  return Number(work !== '施工' && work !== 'EPC');
}

/** The days allowed for the work, the supply or the service. A month counts as 30, and dates give none. */
export function readPeriod(
  haystack: Haystack,
  tables: Table[],
  lots: LotMap,
  workType: WorkType | null,
): ByLot<Found<number>> {
  const periods: Period[] = [];
  for (const hit of haystack.find(periodLabel).slice(0, 220)) {
    if (hit.start < (periods.at(-1)?.found.end ?? 0)) continue;
    const table = isInHeadings(tables, hit) && tables.findLast(({ start }) => start <= hit.start);
    const read = table ? tabled(haystack, lots, table, hit) : labelled(haystack, lots, hit);
    periods.push(...(read.length > 0 ? read : cellBelow(haystack, hit)));
  }
  const fitOf = (period: Period) => {
    const [key] = period.keys;
    return fit(period, (key && lots.workOf(key)) || workType);
  };
  return firstByLot(
    withLoneFreed(haystack, periods)
      .filter(fitOf)
      .sort((a, b) => fitOf(b) - fitOf(a)),
  );
}
