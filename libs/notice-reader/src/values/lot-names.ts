import { wholeNumber } from './chinese-numbers';
import { allMatches, everywhere, pattern } from './patterns';

const ordinal =
  /[一二三四五六七八九十]{1,3}|(?<![\d.])\d{1,3}|(?<![A-Za-z])(?:III|[A-Z]{1,2}\d{0,2})|[ⅠⅡⅢⅣⅤⅥ]/;
const lotWord = /标段|标包|合同包|合同段|采购包|分包|子包|包组|包件|包段|分标|标项|包/;

/** 第一标段, 2包, 包A, 采购包1. */
export const lotName = pattern`(?:第 ?)?${ordinal}#?号? ?(?:${lotWord}(?![括含装])|标(?=[:(段]))|${lotWord}(?<!承包)号?[:(]?${ordinal}(?![\d.,个万元年-])\)?`;

const lotNames = everywhere(lotName);

export const lastLotIn = (text: string) => allMatches(lotNames, text).at(-1);

const romans = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

/** 二十三, 023 and 23 are one number. A code stays as it is. */
export function lotNumber(written: string): string {
  if (/^\d+$/.test(written)) return String(Number(written));
  if (/^[一二三四五六七八九十百零]+$/.test(written)) return String(wholeNumber(written));
  const plain = written.normalize('NFKC').toUpperCase();
  if (romans.includes(plain)) return String(romans.indexOf(plain) + 1);
  return /^[\d一二三四五六七八九十百零]+$/.test(plain) ? String(wholeNumber(plain)) : plain;
}

/** What two spellings of one lot have in common: 第一标段 and 标段01 are both 1. */
export const lotKey = (name: string) => lotNumber(ordinal.exec(name)?.[0] ?? name);
