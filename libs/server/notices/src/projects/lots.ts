import { normalise } from '@tw/matching';
import { lotNumber } from '@tw/notice-reader';

/** 一二标段 is not lot 12. */
const numeral = (written: string) =>
  /[一二三四五六七八九]{2}/.test(written) ? written : lotNumber(written).toLowerCase();

const one = String.raw`(?:[一二三四五六七八九十百零]{1,5}|(?<![a-z\d])(?:[a-z]{1,6}-?\d{1,3}|\d{1,3}|[a-z]{1,4})(?![a-z\d]))`;
const several = String.raw`${one}(?:(?:[、,和及至到~]|(?<=\d)-)第?${one}){0,30}`;
const lotMention = new RegExp(
  String.raw`第?(${several})号?(?:标段|标包|合同[段包]|分?包(?![装含括干头])|标(?![准志识线牌的本]))` +
    String.raw`|(?:标段|标包|标项|(?<=公告)-(?=\d+$)|(?<![承外书])包[件组]?):?(${several})(?![次期年批号])`,
  'g',
);

/** 第2包至第13包 is 第2至第13包, and 包2至包13 is 包2至13. */
const rangeOfNames = new RegExp(
  String.raw`(?<=${one})(标段|标包|包|标)(?=[至到~]第?${one}\1)|(?<=(标段|标包|标项|包)${one}[至到~])\2(?=${one})`,
  'g',
);

function expanded(list: string): string[] {
  return list.split(/[、,和及]第?/).flatMap((part) => {
    const [from = '', to] = part.split(/(?:[至到~]|(?<=\d)-)第?/).map(numeral);
    const count = Number(to) - Number(from) + 1;
    if (count > 0 && count <= 200)
      return Array.from({ length: count }, (_, step) => String(Number(from) + step));
    return to === undefined ? [from] : [`${from}-${to}`];
  });
}

/** The lots that a normalised text names, and the text without them. */
export function takeLots(text: string) {
  const lots = new Set<string>();
  const rest = text
    .replace(rangeOfNames, '')
    .replace(lotMention, (_, before?: string, after?: string) => {
      for (const lot of expanded(before ?? after ?? '')) lots.add(lot);
      return '|';
    });
  return { lots: [...lots].sort(), rest };
}

/** The lots of an offer, from the name that its notice gives them. */
export function lotsNamed(name: string): string[] {
  const written = normalise(name.slice(0, 300));
  const { lots } = takeLots(written);
  return lots.length > 0 ? lots : [numeral(written)];
}

/** SG-2 is SG2, but 1-2 is not 12. */
const unhyphened = (lot: string) => lot.replace(/(?<=[a-z])-/, '');
const isAmong = (lots: string[]) => (lot: string) =>
  lots.some((other) => unhyphened(other) === unhyphened(lot));

/** A notice that names no lot speaks of them all. */
export const shareLots = (a: string[], b: string[]) =>
  a.length === 0 || b.length === 0 || a.some(isAmong(b));

export const coversLots = (wide: string[], narrow: string[]) =>
  wide.length === 0 || (narrow.length > 0 && narrow.every(isAmong(wide)));
