import { narrow, withoutSpaces } from './characters';
import { wholeNumber } from './chinese-numbers';
import { pattern } from './patterns';

const fenPer = { 元: 100, 千元: 1e5, 万元: 1e6, 百万元: 1e8, 亿元: 1e10 };
export type AmountUnit = keyof typeof fenPer;

/** A sum of money, or the words of a price that is a rate, a unit price or a formula. */
export interface Price {
  fen: number | null;
  rate: string | null;
}

const largestFen = 1e14;
const figure =
  /\d{1,4}(?:, ?\d{3}(?!\d)){1,4}(?: ?\.\d{1,12})?|\d{1,13}(?: ?\. ?\d{1,12})?(?:[eE]\+?\d{1,2})?/;
const scale = /亿|[千仟百佰十]?[万萬]|[千仟](?=多?余?[元圆]|(?![一-龥]))/;
/** What follows the first unit of 1亿2000万元 or 96万8千5百元. */
const lesser =
  /(?:零?\d{1,4}[千仟百佰十]?[万萬]|零?\d{1,4}[千仟百佰十]){0,4}(?:零?\d{1,4}(?:\.\d\d?)?(?=[元圆]))?/;
const inFigures = pattern`^(${figure})(?!\d)[多余]?[\s(]{0,3}(?:人民币|单位:)?(?:(${scale})(${lesser})[多余]?)?\s?(元|圆)?`;
const lesserPart = /([\d.]+)(\D*)/g;
const capital = /[零壹贰貳叁参肆伍陆陸柒捌玖一二两三四五六七八九]/;
const wholeInWords = pattern`(?![万亿零佰仟百千])(?:(?:${capital}|[拾佰仟十百千万萬亿])\s?){1,30}|零(?=点)`;
const inWords = pattern`^(${wholeInWords})(?:点(${capital}{1,6})([万萬亿]?))?(?:[元圆]|(?<=[万萬亿])(?!\s?[零壹贰叁肆伍陆柒捌玖])整?|(?<=[壹贰叁肆伍陆柒捌玖拾佰仟])(?=[整正()]))零?(?:(${capital})角)?零?(?:(${capital})分)?`;
const bound =
  /(?:最[高多])?不[得能应可]?(?:超[过出]|[高大多]于)|(?:小于|低于)(?:或?等于)?|控制在|上限|最高|≤|<=/;
const leadIn = pattern`^(?:[\s:()【[¥?_]|人民币|RMB|CNY|[大小]写|金额|总[价计额]|合计|共计?|含税价?|暂[定估]|大?约|为|是|${bound}){0,14}`;
const notMoney =
  /^\)? ?(?:[%‰折]|[/每] ?(?!年|标[段项包]|\p{L}{4,24}公司)[\p{L}㎡]|[个家名项批台套件人次天日月年米吨亩㎡号包标分]|平方|立方|公里|千米|k?m|[-.:、]\d)/u;
/** Of these, a scale with no 元 may count anything: 2万平方米. */
const counted = /^ ?(?:平方|立方|公里|[㎡吨亩米方]|m|人次|千瓦)/;
const currency =
  /[美欧日港澳加韩]元|[港澳台外]币|美金|英镑|法郎|卢布|(?<![A-Za-z])(?:USD|EUR|JPY|HKD|GBP|CHF|AUD|CAD|SGD|KRW)|[$€£]/i;
const currencyAfter = pattern`^整?[\s(,;]{0,3}(?:(?:币种|货币|单位)[:\s]{0,2}万?)?${currency}`;
const rateWords =
  /\d ?\)?[%‰折]|百分之|[元万]\)? ?[/每] ?[\p{L}㎡]|费率|[下上]浮|折扣|收费标准|费(?:报价)?[:为]?\d/u;
/** (1) and 2、 number the parts of a price. */
const listMark = /^\d{1,2}[)、.]\s?(?![万亿元])[一-龥]/;
/** Markup and page breaks cut a figure anywhere: 15680 00.00元, 86 . 5 万元. */
const inPieces = /^\d[\d,.]{0,15}(?:\s{1,2}[\d,.]{1,12}){1,8}/;
const wholeFigure = /^(?:\d{1,3}(?:,\d{3}){1,4}|[1-9]\d{0,11}|0)(?:\.\d{1,8})?$/;

/** The unit that a label or a heading names: 预算金额（万元） → 万元. */
export function amountUnitIn(label: string): AmountUnit | null {
  const [found, size = ''] = /(亿|百万|万|千)元|[(（/](?=万[)）])|(?<!单)元/.exec(label) ?? [];
  if (!found) return null;
  return found.endsWith('元') ? unitOf(size) : '万元';
}

/** Whether a label gives its sums in another currency: 中标金额（美元）. */
export const namesForeignCurrency = (label: string) =>
  currency.test(label) && !label.includes('人民币');

const units = Object.keys(fenPer) as AmountUnit[];
const unitOf = (size: string) => units.find((unit) => unit.slice(0, -1) === size) ?? '元';

export interface FoundAmount {
  fen: number;
  start: number;
  end: number;
  /** Whether the amount names its own unit. */
  hasUnit: boolean;
  isInWords: boolean;
}

/** The sum of money with which a narrowed text begins. */
export function leadingAmount(text: string, defaultUnit: AmountUnit = '元'): FoundAmount | null {
  const lead = leadIn.exec(text)?.[0] ?? '';
  const rest = text.slice(lead.length);
  const figures = mendedAt(rest, lead, defaultUnit) ?? figuresAt(rest, defaultUnit);
  const found = figures ?? wordsAt(rest);
  if (!found || found.fen > largestFen || listMark.test(rest)) return null;
  const after = rest.slice(found.length, found.length + 30);
  if (currencyAfter.test(after)) return null;
  if (/[万亿千]/.test(rest.charAt(found.length - 1)) && counted.test(after)) return null;
  // After a named unit, or a long figure and a space, a word begins something else: 50万元 项目….
  const isSettled = found.hasUnit || (found.length > 4 && after.startsWith(' '));
  if (notMoney.test(after) && (!isSettled || /^\)? ?[/每%]/.test(after))) return null;
  return {
    fen: found.fen,
    hasUnit: found.hasUnit,
    isInWords: !figures,
    start: lead.length,
    end: lead.length + found.length,
  };
}

const sizeOf = (scaleWords: string) => (scaleWords ? wholeNumber(`1${scaleWords}`) : 1);

function figuresAt(text: string, defaultUnit: AmountUnit) {
  const [all, digits = '', size = '', rest = '', yuan] = inFigures.exec(text) ?? [];
  if (!all) return null;
  const hasUnit = Boolean(size || yuan);
  const first = Number(digits.replace(/[, ]/g, ''));
  if (!hasUnit)
    return { fen: Math.round(first * fenPer[defaultUnit]), hasUnit, length: digits.length };
  return {
    fen: Math.round((first * sizeOf(size) + lesserYuan(rest)) * 100),
    hasUnit,
    length: all.trimEnd().length,
  };
}

/** 2千5百万 is 2,500 times 万, so each 万 multiplies all that stands before it. */
function lesserYuan(words: string) {
  let yuan = 0;
  for (const [, digits, size = ''] of words ? words.matchAll(lesserPart) : []) {
    yuan += Number(digits) * sizeOf(size.replace(/[万萬零]/g, ''));
    if (/[万萬]/.test(size)) yuan *= 1e4;
  }
  return yuan;
}

/**
 * Neighbouring cells look like pieces too. Pieces are one figure where a cut falls beside a point or
 * before a zero, or where they lie between a colon and a unit.
 */
function mendedAt(text: string, lead: string, defaultUnit: AmountUnit) {
  const pieces = inPieces.exec(text)?.[0];
  if (!pieces) return null;
  const [joined, after] = [pieces.replace(/\s/g, ''), text.slice(pieces.length)];
  const isEnclosed = /[:为¥币]/.test(lead) && /^\s?[万亿元]/.test(after) && !/^1\n/.test(pieces);
  const hasPlainCut = /\d\s+[1-9]|\d\s+0[\d.]?$/.test(pieces.replace(/ (?=\d{3}\b)/g, ''));
  const isGrouped = /[:为¥币]/.test(lead) || !/\d \d{3}\b/.test(pieces);
  if (!wholeFigure.test(joined) || !(isEnclosed || (!hasPlainCut && isGrouped))) return null;
  const found = figuresAt(joined + after, defaultUnit);
  return found && { ...found, length: found.length + pieces.length - joined.length };
}

function wordsAt(text: string) {
  const [all, yuan = '', decimals = '', size = '', jiao = '', fen = ''] = inWords.exec(text) ?? [];
  if (!all) return null;
  const written = withoutSpaces(yuan);
  // In 一亿二千点五万 the last unit is that of what follows 亿.
  const [, above = '', own = ''] = (size ? /^(.*亿)?(.*)$/.exec(written) : null) ?? [
    '',
    '',
    written,
  ];
  const fraction = wholeNumber(decimals) / 10 ** decimals.length;
  const whole = wholeNumber(above) + (wholeNumber(own) + fraction) * sizeOf(size);
  return {
    fen: Math.round(whole * 100) + wholeNumber(jiao) * 10 + wholeNumber(fen),
    hasUnit: true,
    length: all.length,
  };
}

export const isRate = (narrowed: string) => rateWords.test(narrowed);

/** A cell of a price column. Zero, like anything unreadable, is unknown. */
export function parseAmount(written: string | number, defaultUnit: AmountUnit = '元'): Price {
  const words = String(written).trim().slice(0, 500);
  const text = narrow(words);
  const amount = leadingAmount(text.replace(/(?<=\d) (?=\d{3}\b)/g, ''), defaultUnit);
  if (amount) return { fen: amount.fen || null, rate: null };
  return { fen: null, rate: isRate(text) ? words : null };
}
