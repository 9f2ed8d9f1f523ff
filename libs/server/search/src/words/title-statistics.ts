import { normalise } from '@tw/matching';
import { addTo } from '@tw/vocabulary';
import type { Segmenter } from './segmenter';

/** The words that at least two titles have, with their counts, the commonest first. */
export function commonest(wordsByTitle: string[][]): { word: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const word of wordsByTitle.flatMap((words) => [...new Set(words)])) addTo(counts, word);
  return [...counts]
    .map(([word, count]) => ({ word, count }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count);
}

const isChinese = (text: string) => /^\p{Script=Han}+$/u.test(text);

/** A normalised prefix, run on to the ends of the next two telling words in a normalised title. */
export function continuationsOf(prefix: string, title: string, segment: Segmenter): string[] {
  const start = title.indexOf(prefix);
  if (start < 0) return [];
  const continuations: string[] = [];
  let end = 0;
  for (const { word, telling } of segment(title)) {
    end += word.length;
    if (end <= start + prefix.length) continue;
    const added = title.slice(start + prefix.length, end);
    if (!isChinese(added) || continuations.length === 2) break;
    if (telling) continuations.push(added);
  }
  return continuations;
}

/** The telling words of a title that are no part of the keyword, nor it of them. */
export function companionsOf(keyword: string, title: string, segment: Segmenter): string[] {
  const sought = normalise(keyword);
  return segment(title)
    .filter(({ word, telling }) => telling && !word.includes(sought) && !sought.includes(word))
    .map(({ word }) => word);
}
