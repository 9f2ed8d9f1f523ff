import { narrow } from './characters';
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
const scale = /亿|百万|万|千(?=元)/;
const inFigures = pattern`^(${figure})(?!\d)[\s(]{0,3}(?:人民币|单位:)?(${scale})? ?(元|圆)?`;
const capital = /[零壹贰貳叁参肆伍陆柒捌玖一二两三四五六七八九]/;
const wholeInWords = pattern`(?![万亿零佰仟百千])(?:${capital}|[拾佰仟十百千万萬亿]){1,30}`;
const inWords = pattern`^(${wholeInWords})(?:[元圆]|(?<=[万亿])整?)零?(?:(${capital})角)?零?(?:(${capital})分)?`;
const leadIn =
  /^(?:[\s:()【[¥?_]|人民币|RMB|CNY|[大小]写|金额|总[价计额]|合计|共计?|含税价?|暂[定估]|大?约|为|是){0,14}/;
const notMoney =
  /^\)? ?(?:[%‰折]|[/每] ?(?!年|\p{L}{4,24}公司)[\p{L}㎡]|[个家名项批台套件人次天日月年米吨亩㎡号包标分]|平方|立方|公里|千米|k?m|[-.:、]\d)/u;
const foreignCurrency = /^ ?\(?(?:[美欧日港]元|港币|美金|英镑)/;
const rateWords =
  /\d ?\)?[%‰折]|百分之|[元万]\)? ?[/每] ?[\p{L}㎡]|费率|[下上]浮|折扣|收费标准|费(?:报价)?[:为]?\d/u;

/** The unit that a label or a heading names: 预算金额（万元） → 万元. */
export function amountUnitIn(label: string): AmountUnit | null {
  const [found, size = ''] = /(亿|百万|万|千)元|[(（/](?=万[)）])|(?<!单)元/.exec(label) ?? [];
  if (!found) return null;
  return found.endsWith('元') ? unitOf(size) : '万元';
}

const units = Object.keys(fenPer) as AmountUnit[];
const unitOf = (size: string) => units.find((unit) => unit.slice(0, -1) === size) ?? '元';

interface FoundAmount {
  fen: number;
  start: number;
  end: number;
  /** Whether the amount names its own unit. */
  hasUnit: boolean;
}

/** The sum of money with which a narrowed text begins. */
export function leadingAmount(text: string, defaultUnit: AmountUnit = '元'): FoundAmount | null {
  const lead = leadIn.exec(text)?.[0] ?? '';
  const rest = text.slice(lead.length);
  const found = figuresAt(rest, defaultUnit) ?? wordsAt(rest);
  if (!found || found.fen > largestFen) return null;
  const after = rest.slice(found.length, found.length + 30);
  if (foreignCurrency.test(after)) return null;
  // After a named unit, or a long figure and a space, a word begins something else: 50万元 项目….
  const isSettled = found.hasUnit || (found.length > 4 && after.startsWith(' '));
  if (notMoney.test(after) && (!isSettled || /^\)? ?[/每%]/.test(after))) return null;
  return {
    fen: found.fen,
    hasUnit: found.hasUnit,
    start: lead.length,
    end: lead.length + found.length,
  };
}

function figuresAt(text: string, defaultUnit: AmountUnit) {
  const [all, digits = '', size, yuan] = inFigures.exec(text) ?? [];
  if (!all) return null;
  const hasUnit = Boolean(size ?? yuan);
  const fen = Math.round(
    Number(digits.replace(/[, ]/g, '')) * fenPer[hasUnit ? unitOf(size ?? '') : defaultUnit],
  );
  return { fen, hasUnit, length: hasUnit ? all.trimEnd().length : digits.length };
}

function wordsAt(text: string) {
  const [all, yuan = '', jiao = '', fen = ''] = inWords.exec(text) ?? [];
  if (!all) return null;
  return {
    fen: wholeNumber(yuan) * 100 + wholeNumber(jiao) * 10 + wholeNumber(fen),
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
