import { allMatches } from '../values/patterns';

/** A paragraph's number. A lower rank is a wider section: 一、 then (一), 1、, 1.1, 1.1.1, (1), ①. */
export interface Numbering {
  rank: number;
  isFirst: boolean;
  start: number;
  end: number;
}

const numbering =
  /(?=[一二三四五六七八九十\d(①-⒇])(?:(?<![^\s。;:])(?:([一二三四五六七八九十]{1,3})[、.]|\(([一二三四五六七八九十]{1,3})\)|(\d{1,2}(?:\.\d{1,2}){1,3})(?![\d.]*[\d万元亿米个天年%mk])[、.]?|(\d{1,2})[、.](?!\d))|(?<![\w.(])\(?(\d{1,2})\)[、.]?|(?<![和或及]|上述)([①-⑳⑴-⒇])(?![和或及]))/g;

export const outlineOf = (text: string): Numbering[] =>
  allMatches(numbering, text).map((match) => {
    const [all, chinese, bracketed, dotted, plain, small, circled] = match;
    const ranks = [chinese, bracketed, plain, dotted, small, circled];
    const kind = ranks.findIndex((written) => written !== undefined);
    return {
      rank: kind + (dotted ? (dotted.split('.').length - 2) / 4 : 0),
      isFirst: /^[一1①⑴]$|\.1$/.test(ranks[kind] ?? ''),
      start: match.index,
      end: match.index + all.length,
    };
  });
