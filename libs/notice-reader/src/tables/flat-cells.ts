import { withoutSpaces } from '../values/characters';
import { everywhere, pattern } from '../values/patterns';
import type { Cell } from './table';

const spacedOutWord = /(?:[一-龥] ){1,5}[一-龥](?![^\s(])/;
const strayUnit =
  /\((?:人民币|单位|最高限价|含税)?[:,]?[万亿]?[元%天分年]?(?:人民币)?\)|万?元(?!\S)/;
const strayEnding =
  /(?:有限|责任|股份){0,2}公?司(?!\S)|\([一-龥]{2,4}(?<![次期段包])\) ?[一-龥]{0,12}有限(?:责任)?公司/;
const token = everywhere(
  pattern`(?:${spacedOutWord}\S*|\S+)(?:\s(?:${strayUnit}|${strayEnding})){0,2}`,
);

/** The words of a text, each with any unit or ending that has strayed from it. */
export function flatCells(text: string): Cell[] {
  let end = 0;
  return (text.match(token) ?? []).map((written) => {
    const start = text.indexOf(written.charAt(0), end);
    end = start + written.length;
    return { start, end, words: withoutSpaces(written) };
  });
}

export const joinCells = (first: Cell, second: Cell): Cell => ({
  start: first.start,
  end: second.end,
  words: first.words + second.words,
});
