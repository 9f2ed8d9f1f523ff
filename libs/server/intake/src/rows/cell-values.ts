import { dateOrders } from '@tw/contract-intake';
import {
  type AmountUnit,
  namesForeignCurrency,
  parseAmount,
  parseKind,
  parseMethod,
  parseTime,
  type Price,
} from '@tw/notice-reader';
import { type CellFault } from '../problems/import-problems';

export type DateOrder = (typeof dateOrders)[number];

/** Why a cell has no usable value. */
interface Unreadable {
  fault: CellFault;
}

const blank =
  /^(|[-—–/\\]+|无|暂无|未知|不详|未(公[布开]|找到|提供|提取到?|披露|注明)|待采集|详?见(招标|采购)?(公告|文件|附件|正文|内容|原文|详情)+|n\/?a|#n\/a|nan|nat|null|none|nil|undefined|\\N)$/i;

export const isBlank = (value: unknown) =>
  value === null ||
  value === undefined ||
  (Array.isArray(value) && value.length === 0) ||
  (typeof value === 'string' && blank.test(value.trim()));

/** Where an address that begins with its host lacks `http://`. */
export const schemeless = /^(?:\/\/|(?=www\.|(?:[a-z\d-]+\.)+(?:cn|com|net|org)(?::\d+)?\/))/i;

// Terminal colours and control characters come from logs and fixed-width exports.
const debris = /\p{Cc}\[[\d;]{0,20}m|[^\P{Cc}\t\n\r]|[\u200b\ufeff]/gu;

export const cleanBody = (text: string) => text.replace(debris, '').replace(/\r\n?/g, '\n');

/** Ordinary characters with single spaces between them, which no step of cleaning changes. */
const tidyLine = /^(?![=' ])(?:[!-~、。一-龥！-～]| (?! |$)){0,1000}$/;

/** A value of one line. Spreadsheets keep a long number as text by writing ="0123" or '0123. */
export function cleanLine(text: string) {
  if (tidyLine.test(text)) return text;
  return text
    .replace(debris, '')
    .replace(/(?<=\p{sc=Han})[\r\n]+(?=\p{sc=Han})/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@＝＋－＠]|\d+$)/, '')
    .normalize('NFC');
}

/** `1.234,5`, `1 234,5` and `12,5` can only be decimal commas; `1,234` and `1.234` are read as in China. */
function withDecimalPoint(text: string) {
  const grouped = text.replace(/(?<=\d)[ '](?=\d{3}(?!\d))/g, '');
  const [, whole, fraction, rest] =
    /^(\d{1,3}(?:\.\d{3})+(?=,)|\d+),(\d+)([^\d.,]*)$/.exec(grouped) ?? [];
  if (!whole || !fraction)
    return /^\d{1,3}(\.\d{3}){2,}$/.test(grouped) ? grouped.replaceAll('.', '') : grouped;
  const isGroup = fraction.length === 3 && /^[1-9]\d{0,2}$/.test(whole);
  return isGroup ? grouped : `${whole.replaceAll('.', '')}.${fraction}${rest}`;
}

const severalAmounts = /\d\s*[万亿]?元?\s*[-~至到、;/]\s*\d/;

export function readAmount(
  written: string,
  unit: AmountUnit,
  decimalCommas = false,
): Price | Unreadable {
  const normal = written.normalize('NFKC');
  const narrow =
    decimalCommas && /^[\d.]+(,\d+)?$/.test(normal)
      ? normal.replaceAll('.', '').replace(',', '.')
      : normal;
  const text = /^[\d.]+e[+-]?\d+$/i.test(narrow)
    ? Number(narrow).toFixed(8)
    : withDecimalPoint(narrow);
  const { fen, rate } = parseAmount(text, unit);
  if (namesForeignCurrency(text)) return { fault: 'foreign' };
  if (rate !== null) return { fen: null, rate: written.slice(0, 500) };
  if (/^[\d.]+[、)]/.test(text)) return { fault: 'notAmount' };
  if (severalAmounts.test(text) || /^\d+,\d{1,2},/.test(text)) return { fault: 'severalAmounts' };
  return fen === null && !/^[¥\s]*0+(\.0*)?\s*万?元?\s*(人民币)?$/.test(text)
    ? { fault: 'notAmount' }
    : { fen, rate };
}

/** A column of types may hold a trade (政府采购) or a method (公开招标), which says nothing of the stage. */
export function kindOf(label: string) {
  const kind = parseKind(label);
  const namesNoStage =
    /^(..)?采购$/.test(label) || (parseMethod(label) !== null && !/公[告示]/.test(label));
  return (kind === 'tender' && namesNoStage) || (kind === 'other' && label !== kind) ? null : kind;
}

const fullDate = /(?<!\d)(\d{4})\s*[-/.年]\s*\d\d?\s*[-/.月]\s*\d\d?日?/g;
const rangeMark = /\s*(?:至|到|~|—+|–|\bto\b|(?<=日|\s\d\d?:\d\d)-|\s-\s)\s*/;

/** The end of a span such as 2026年3月10日至3月26日, with what it leaves to its start. Any other text stays. */
export function endOfSpan(written: string) {
  const text = written.normalize('NFKC');
  const [first, second] = text.matchAll(fullDate);
  if (!first) return text;
  if (second) return text.slice(second.index).split(/每[日天]/)[0] ?? text;
  const end = text.slice(first.index).split(rangeMark)[1] ?? '';
  if (/^[上下]?午?\d\d?[:时点]/.test(end)) return `${first[0]} ${end}`;
  const month = /^(\d\d?)([-/.月])\d/.exec(end);
  if (!month) return text;
  const isNextYear = Number(month[1]) < Number(/\D+(\d+)/.exec(first[0])?.[1]);
  return `${Number(first[1]) + Number(isNextYear)}${month[2] === '月' ? '年' : month[2]}${end}`;
}

/** A date that reads differently in several orders gives those orders. */
export function readDate(
  written: string,
  order?: DateOrder,
): number | Unreadable | { orders: DateOrder[] } {
  const text = written.normalize('NFKC');
  const [, a = '', mark, b = '', c = '', time = ''] =
    /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d?)(?!\d)(.*)$/.exec(text) ?? [];
  if (!mark) return parseTime(text) ?? { fault: 'notDate' };

  const year = (digits: string) => digits.padStart(4, '20');
  const spellings = {
    ymd: `${year(a)}-${b}-${c}`,
    dmy: `${year(c)}-${b}-${a}`,
    mdy: `${year(c)}-${a}-${b}`,
  };
  const possible = (each: DateOrder) =>
    each === 'ymd' ? c.length < 4 : mark !== '.' || each === 'dmy';
  const orders = order ? [order] : dateOrders.filter(possible);
  const readings = orders.flatMap((each) => {
    const instant = /^\d{4}-\d\d?-\d\d?$/.test(spellings[each])
      ? parseTime(spellings[each] + time)
      : null;
    return instant === null ? [] : [{ order: each, instant }];
  });
  const [first] = readings;
  if (!first) return { fault: order ? 'notInOrder' : 'notDate' };
  if (readings.every(({ instant }) => instant === first.instant)) return first.instant;
  return { orders: readings.map((each) => each.order) };
}
