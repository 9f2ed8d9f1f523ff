import { wholeNumber } from './chinese-numbers';
import { allMatches, everywhere, pattern } from './patterns';

const ordinal =
  /[一二三四五六七八九十]{1,3}|(?<![\d.])\d{1,3}|(?<![A-Za-z])(?:III|[A-Z]{1,2}\d{0,2})|[ⅠⅡⅢⅣⅤⅥ]/;
const lotWord = /标段|标包|合同包|合同段|采购包|分包|子包|包组|包件|包段|分标|标项|包/;

/** 第一标段, 2包, 包A, 采购包1. */
export const lotName = pattern`(?:第 ?)?${ordinal}#?号? ?(?:${lotWord}(?![括含装])|标(?=[:(段]))|${lotWord}(?<!承包)号?[:(]?${ordinal}(?![\d.,个万元年-])\)?`;

const lotNames = everywhere(lotName);

export const lastLotIn = (text: string) => allMatches(lotNames, text).at(-1);

/** What two spellings of one lot have in common: 第一标段 and 标段01 are both 1. */
export function lotKey(name: string): string {
  const found = ordinal.exec(name)?.[0] ?? name;
  return /^[\d一二三四五六七八九十]+$/.test(found) ? String(wholeNumber(found)) : found;
}
