import type { ImportField, ImportKind } from '@tw/contract-intake';
import { parseRegion } from '@tw/notice-reader';
import { sumOf } from '@tw/vocabulary';
import { readDate } from '../rows/cell-values';
import { type Shape, shareOf } from './cell-shapes';
import { fieldsOf, longestName, type Meaning, shapeOf } from './name-meanings';
import { wordsIn } from './name-words';
import { perSample } from './samples';

const anyBut = (words: string) => (word: string) => !words.split(' ').includes(word);
const noneBut = (words: string) => (word: string) =>
  `${words} nameless text`.split(' ').includes(word);
const others = 'party firm buyer agent supplier bidder candidate contact';
const ofPlace = anyBut(`${others} win submit open obtain`);

/**
 * What cells alone can tell, and the words that may then stand in the name. `?` is any word that is not
 * known, and `short` one in Latin letters: 验收 says what a date is, and `ys1` does not.
 */
const toldByCells: [ImportField, (word: string) => boolean, Shape?][] = [
  ['url', anyBut(`${others} aside file obtain`)],
  ['html', noneBut('? short source detail page notice content')],
  ['title', noneBut('? short name notice project tender title')],
  ['kind', noneBut('? short name notice type id number stage state'), 'kindName'],
  ['province', ofPlace, 'province'],
  ['region', ofPlace, 'placeName'],
  ['method', noneBut('? short name method type tender'), 'methodName'],
  ['publishedAt', noneBut('short time notice site'), 'date'],
  ['publishedAt', (word) => word === 'nameless'],
  ['text', noneBut('short notice detail content body')],
];

export function byCellsAlone(name: string, kind: ImportKind): Meaning[] {
  if (name.length > longestName) return [];
  const isLatin = !/\p{sc=Han}/u.test(name);
  const words = wordsIn(name).map((word) => (word === '?' && isLatin ? 'short' : word));
  return toldByCells
    .filter(([field, allows]) => fieldsOf(kind).includes(field) && words.every(allows))
    .map(([field, , shape = shapeOf(kind, field)]) => ({
      field,
      shape,
      certainty: 'partial',
      rank: 50,
    }));
}

const length = perSample((cells) => sumOf(cells, (text) => text.length));
const namesCity = (text: string) => parseRegion(text).city !== null;

/** How well cells suit a field. A notice is published before it is fetched and before it closes. */
export const bestByCells: Partial<Record<ImportField, (cells: readonly string[]) => number>> = {
  title: length,
  text: length,
  html: length,
  province: length,
  region: (cells) => shareOf(cells, namesCity),
  publishedAt: perSample((cells) => {
    const instants = cells.map((text) => readDate(text)).filter((read) => typeof read === 'number');
    return -(instants.sort((a, b) => a - b)[instants.length >> 1] ?? Infinity);
  }),
};
