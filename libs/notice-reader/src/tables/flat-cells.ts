import { pattern, withoutSpaces } from '../values/characters';
import type { Cell } from './table';

const spacedOutWord = /(?:\p{Script=Han} ){1,5}\p{Script=Han}(?![^\s(])/u;
const strayUnit =
  /\((?:人民币|单位|最高限价|含税)?[:,]?[万亿]?[元%天分年]?(?:人民币)?\)|万?元(?!\S)/;
const strayEnding = /(?:有限|责任|股份){0,2}公?司(?!\S)/;
const token = new RegExp(
  pattern`(?:${spacedOutWord}\S*|\S+)(?:\s(?:${strayUnit}|${strayEnding})){0,2}`,
  'gu',
);

/** The words of a text, each with any unit or ending that has strayed from it. */
export const flatCells = (text: string): Cell[] =>
  Array.from(text.matchAll(token), ({ 0: words, index }) => ({
    start: index,
    end: index + words.length,
    words: withoutSpaces(words),
  }));

export const joinCells = (first: Cell, second: Cell): Cell => ({
  start: first.start,
  end: second.end,
  words: first.words + second.words,
});
