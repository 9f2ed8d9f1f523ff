import {
  amountUnitIn,
  namesForeignCurrency,
  parseAmount,
  parseTime,
  type AmountUnit,
} from '@tw/notice-reader';
import { dayMs, shanghaiDay, type StaffMember, type WorkSize } from '@tw/vocabulary';

// Each reader gives undefined for a cell that it cannot read.

/** Excel shows 2024.10 as 2024.1, so that one is not read. */
const monthOnly = /^((?:19|20)\d\d)(?:[年/-](\d\d?)月?|\.(\d\d|[2-9]))$/;
const betweenDays =
  /至|到(?!期)|[~～—–]|(?<=\d{4}.*)(?:[ ,;、-]+|(?<=[日月]))(?=(?:19|20)\d\d(?:[年/.-]\d|\d{4}))/;
/** 24/9/10 has its year at either end, and 2024.1.5-9.30 ends on a day with no year. */
const unclearDay = /^\d\d?[/-](?:0?\d|1[0-2])[/-]\d\d(?!\d)|\d{4}\D\d\d?\D\d\d?日? ?-+ ?\d/;

/** Of a period, its end or else its start. A month with no day is taken at the `edge` that promises less. */
export function readDay(
  cell: string,
  edge: 'first' | 'last' = 'first',
  of: 'start' | 'end' = 'end',
) {
  if (/^(?:长期|永久)(?:有效)?$/.test(cell)) return null;
  const written = (cell.split(betweenDays).at(of === 'end' ? -1 : 0) ?? '').trim();
  const [, year, named, dotted] = monthOnly.exec(written) ?? [];
  const month = Number(named ?? dotted);
  if (year && month >= 1 && month <= 12) {
    const at = edge === 'first' ? Date.UTC(+year, month - 1) : Date.UTC(+year, month) - dayMs;
    return shanghaiDay(at);
  }
  // A longer number is a phone's or a certificate's, though it would pass for Unix time.
  const at = /^\d{9,}$/.test(written) || unclearDay.test(written) ? null : parseTime(written);
  return at === null ? undefined : shanghaiDay(at);
}

export const isBareNumber = (cell: string) => /^[¥\s]*\d[\d,. ]*(?:e\+?\d+)?$/i.test(cell);

/** One figure, or 1亿2000万. Two lines of a cell, a range or an addition are not a sum. */
const oneSum =
  /^\D*(?:\d+(?:,\d{3})*(?:\.\d+)?(?:e\+?\d+)?(?:[亿万千百]+\d+(?:\.\d+)?)*[^\da-z]*)?$/i;
/** 1,000 亿元. More is a figure in yuan under a header in 万元. */
const mostFen = 1e13;

/** Headers also leave out the 元: 合同金额(亿). */
export const sumUnitIn = (head: string) =>
  amountUnitIn(head.replace(/(?<=[亿万千])(?=\)|$)/, '元'));

export function readSum(cell: string, head: string, assumed: AmountUnit) {
  const sum = cell.replace(/(?<=\d) ?w$/i, '万');
  if (!oneSum.test(sum) || namesForeignCurrency(head)) return undefined;
  const { fen } = parseAmount(sum, sumUnitIn(head) ?? assumed);
  return fen !== null && fen <= mostFen ? fen : undefined;
}

/** A longer unit stands before any that it holds. */
const sizeUnits: [RegExp, WorkSize['unit']][] = [
  [/(?:吨|t|m3|立方米?|方)[/每](?:日|天|d)/i, '吨/日'],
  [/平方?米|m2|平方(?!公里|千米)/i, '平方米'],
  [/立方米?|m3/i, '立方米'],
  [/公里|千米|km/i, '公里'],
  [/千伏|kv/i, '千伏'],
  [/延?米|m/i, '米'],
  [/层/, '层'],
  [/亩/, '亩'],
];

export function readSize(cell: string, head: string): WorkSize | undefined {
  const [, figure, ownScale, ownUnit] =
    /^\D*?(\d[\d,]*(?:\.\d+)?) ?(万?) ?([^,;、\s]*)$/.exec(cell) ?? [];
  const [, headScale, headUnit] = /\((?:单位:)?(万?)(.*)\)/.exec(head) ?? [];
  const written = ownUnit || (headUnit ?? '');
  const unit = sizeUnits.find(([words]) => words.exec(written)?.[0] === written)?.[1];
  const scale = ownScale || (!ownUnit && headScale) ? 10_000 : 1;
  const value = +(Number(figure?.replaceAll(',', '')) * scale).toFixed(4);
  return unit && value > 0 ? { value, unit } : undefined;
}

export function readSafetyB(cell: string) {
  if (/^(?:无|否|没有|未|不|[×✗xn]$|no$|false$|0$)|过期|失效|办理|待/i.test(cell)) return false;
  if (/^(?:有|是|持有|已取得|[√✓✔y1]|yes|true)$|^b[证类本]?$|安\s?\(?B/i.test(cell)) return true;
  return undefined;
}

const titles: [RegExp, StaffMember['title']][] = [
  [/^(?:无|没有|无职称)$/, '无'],
  [/正高|教授级|教高/, '正高级'],
  [/^(?:副?高级|副高|高工)(?![工技]$|技)/, '高级'],
  [/初级|助理|助工|技术员/, '初级'],
  [/中级|^工程师$/, '中级'],
];

export const readTitle = (cell: string) => titles.find(([words]) => words.test(cell))?.[1];

type Builder = StaffMember['builder'][number];

const disciplines: [RegExp, Builder['discipline']][] = [
  [/建筑|房建|土建/, '建筑工程'],
  [/公路/, '公路工程'],
  [/铁路/, '铁路工程'],
  [/民航|机场/, '民航机场工程'],
  [/港口|航道|港航/, '港口与航道工程'],
  [/水利/, '水利水电工程'],
  [/矿业|矿山/, '矿业工程'],
  [/市政/, '市政公用工程'],
  [/通信|广电/, '通信与广电工程'],
  [/机电/, '机电工程'],
];

export const disciplinesIn = (words: string) =>
  disciplines
    .map(([pattern, discipline]) => ({ at: words.search(pattern), discipline }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ discipline }) => discipline);

export const builderGradesIn = (words: string) =>
  [...words.matchAll(/([一壹1])[级建]|[二贰2][级建]/g)].map(([, first]): Builder['grade'] =>
    first ? '一级' : '二级',
  );

/** One grade serves all the disciplines, and several pair off with them in order. */
export function readBuilder(words: string): Builder[] | undefined {
  const [named, grades] = [disciplinesIn(words), builderGradesIn(words)];
  const isOneGrade = new Set(grades).size === 1;
  const isOtherLicence = /造价|监理|建筑师|结构|临时/.test(words);
  if (isOtherLicence || named.length === 0 || (!isOneGrade && grades.length !== named.length))
    return undefined;
  return named.map((discipline, at) => ({
    discipline,
    grade: grades[isOneGrade ? 0 : at] ?? '二级',
  }));
}
