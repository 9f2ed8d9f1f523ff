import { allMatches, pattern, withoutSpaces } from '../values/characters';
import type { Cell } from './table';

const spacedOutWord = /(?:[一-龥] ){1,5}[一-龥](?![^\s(])/;
const strayUnit =
  /\((?:人民币|单位|最高限价|含税)?[:,]?[万亿]?[元%天分年]?(?:人民币)?\)|万?元(?!\S)/;
const strayEnding = /(?:有限|责任|股份){0,2}公?司(?!\S)/;
const token = new RegExp(
  pattern`(?:${spacedOutWord}\S*|\S+)(?:\s(?:${strayUnit}|${strayEnding})){0,2}`,
  'g',
);

/** The words of a text, each with any unit or ending that has strayed from it. */
export const flatCells = (text: string): Cell[] =>
  allMatches(token, text).map(({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
    words: withoutSpaces(words),
  }));

export const joinCells = (first: Cell, second: Cell): Cell => ({
  start: first.start,
  end: second.end,
  words: first.words + second.words,
});
