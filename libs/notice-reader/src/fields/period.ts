import type { WorkType } from '@tw/contract';
import { type ByLot, firstByLot, type Listed, listedByLot, rowsByLot } from '../lots/lot-lists';
import type { LotMap } from '../lots/lot-map';
import type { Found } from '../sheet/found';
import type { Hit, Sheet } from '../sheet/sheet';
import { isInHeadings } from '../tables/read-tables';
import type { Table } from '../tables/table';
import { wholeNumber } from '../values/chinese-numbers';
import { allMatches, pattern, upTo } from '../values/patterns';

const periodLabel =
  /(?:工期(?!间)|[供交]货(?:[期时][限间]?|日期)|完工(?:期限?|时间)|服务(?:期限?(?!间)|周期|时间)|(?:建设|施工|设计|勘察|实施|编制)(?:周期|期限?(?!间))|(?:履[行约]|合同)(?:期限|时间|日期)|(?:交付|完成)(?:期限?|时间|日期))(?:要求|目标|总?日历天数|总天数|及地点|\([^()]{1,10}\)){0,3}/g;

const count =
  /(?<![\d.月])\d{1,4}|[一二三四五六七八九十百壹贰叁肆伍陆柒捌玖拾佰][一二三四五六七八九十百零壹贰叁肆伍陆柒捌玖拾佰]{0,5}/;
const days = pattern`(?<!月\s?|[\d.一二三四五六七八九十])(${count})[\s_)】\]]{0,3}个?\s?\(?(?:日\s?历\s?[天日]?|自然[天日]|天|日(?![\s历]*[至到前起止]))`;
/** What may lead up to the days is short of any other heading, and of a period in months or years. */
const notLead =
  /[。;]|\n\s*(?:\d[\d.]*[、.]?|[一二三四五六七八九十]+、|\(.{1,2}\))\s?[^\d\s个日天]|\n[^\n:]{2,12}(?<!工期|天数|标段?|包|周期):|个月|\d年[^\d]|详?见|质保|保修|缺陷|养护|付款|支付|有效期|延[误长期]|提前|每|通知后|接到|收到|业绩/;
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

function daysAt({ text }: Sheet, at: number): Found<number> | null {
  const match = days.exec(text.slice(at, at + reach));
  const value = wholeNumber(match?.[1] ?? '');
  if (!match || !value || value > mostDays) return null;
  return { value, start: at + match.index, end: at + match.index + match[0].trimEnd().length };
}

function bareDaysAt({ text }: Sheet, at: number): Found<number> | null {
  const [all, digits = ''] = inDays.exec(text.slice(at, at + 10)) ?? [];
  const [value, end] = [Number(digits), at + (all?.length ?? 0)];
  return value > 0 && value <= mostDays ? { value, start: end - digits.length, end } : null;
}

/** Under the last heading of a flattened table, 工期(天), the only cell that is a bare number. */
function cellBelow(sheet: Sheet, hit: Hit): Found<number> | null {
  if (!/\((?:日历)?天\)$/.test(hit.words) || sheet.text.charAt(hit.end) !== '\n') return null;
  const rows = upTo(
    sheet.text.slice(hit.end, hit.end + 600),
    /\n(?:[一二三四五六七八九十]+、|\d[.、]\D)/,
  );
  const cells = allMatches(/\n[1-9]\d{1,3}(?=\n|$)/g, rows);
  const [first] = cells;
  return first && cells.every(([cell]) => cell === first[0])
    ? bareDaysAt(sheet, hit.end + first.index)
    : null;
}

function labelled(sheet: Sheet, lots: LotMap, hit: Hit): Period[] {
  const before = /[^\d,。;:、.)]*$/.exec(sheet.before(hit, 8))?.[0] ?? '';
  if (/质保|保修|养护|售后|免费|业绩|定额|延误|缩短|提前|公告|报名|缴纳|保证金/.test(before))
    return [];
  const isWorks = /工期|建设|施工|完工/.test(hit.words);
  const form = { start: days, otherMatter, read: (at: number) => daysAt(sheet, at) };
  const listedFrom = (at: number) =>
    listedByLot(sheet, lots, at, form).map(({ found, keys }) => ({
      found,
      keys,
      part: null,
      isWorks,
    }));
  const listed = listedFrom(hit.end);
  if (listed.length > 0) return listed;

  const below = cellBelow(sheet, hit);
  if (below) return [{ found: below, keys: [], part: null, isWorks }];
  const found =
    (/[天日]/.test(hit.words.slice(2).replace('日期', '')) && bareDaysAt(sheet, hit.end)) ||
    daysAt(sheet, hit.end);
  const lead = found ? sheet.text.slice(hit.end, found.start) : '';
  const isStated = /^\s?[:为\n]/.test(lead) || lead.trim().length < 8;
  if (!found || !isStated || notLead.test(lead.replace(/^[\s:]+/, ''))) return [];
  const part = partIn(before + hit.words + lead.replace(/(?<=[后起]).*|.*[后起]/, ''));
  return [{ found, keys: lots.at(found), part, isWorks }, ...listedFrom(found.end)];
}

function tabled(sheet: Sheet, lots: LotMap, table: Table, hit: Hit): Period[] {
  const index = table.columns.findIndex(({ end }) => end >= hit.end);
  const isWorks = hit.words.includes('工期');
  return rowsByLot(table, lots).flatMap(({ row, keys }) => {
    const cell = row[index];
    if (!cell || /[月年]/.test(hit.words)) return [];
    const isBare = /^\d+$/.test(cell.words) && (isWorks || hit.words.includes('天'));
    const found = isBare ? bareDaysAt(sheet, cell.start) : daysAt(sheet, cell.start);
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
  if (part === null || part === '施工') return isWorks ? (part && work === 'EPC' ? 2 : 3) : 1;
  return 0;
}

/** The days allowed for the work, the supply or the service. Months and dates are not turned into days. */
export function readPeriod(
  sheet: Sheet,
  tables: Table[],
  lots: LotMap,
  workType: WorkType | null,
): ByLot<Found<number>> {
  const periods: Period[] = [];
  for (const hit of sheet.find(periodLabel).slice(0, 220)) {
    if (hit.start < (periods.at(-1)?.found.end ?? 0)) continue;
    const table = isInHeadings(tables, hit) && tables.findLast(({ start }) => start <= hit.start);
    periods.push(...(table ? tabled(sheet, lots, table, hit) : labelled(sheet, lots, hit)));
  }
  const fitOf = (period: Period) => {
    const [key] = period.keys;
    return fit(period, (key && lots.workOf(key)) || workType);
  };
  return firstByLot(periods.filter(fitOf).sort((a, b) => fitOf(b) - fitOf(a)));
}
