import type { NoticeBody, Span } from '@tw/vocabulary';
import { narrow, withoutRadicals } from '../values/characters';
import { upTo } from '../values/patterns';
import type { Found } from './found';

/** A match in the dense text. `start` and `end` are body offsets, `from` and `to` dense ones. */
export interface Hit extends Span {
  words: string;
  groups: Partial<Record<string, string>>;
  from: number;
  to: number;
}

/** No real notice repeats one label this often, and the limit bounds the work on any text. */
const mostHits = 400;

const noGroups = {};
const idleSpace = /[ \n\t](?:(?!\d)|(?<!\d[ \n\t]))/g;

/** For each character of the dense text, and for its end, the offset in the text. */
function denseOffsets(text: string, dense: string): number[] {
  const offsets = new Array<number>(dense.length + 1);
  for (let index = 0, at = 0; index < dense.length; at++) {
    if (text.charCodeAt(at) === dense.charCodeAt(index)) offsets[index++] = at;
  }
  offsets[dense.length] = text.length;
  return offsets;
}

/**
 * A body in the two forms that reading needs. `text` has the body's offsets and narrow punctuation.
 * `dense` also lacks all white space but that between digits, since sites space labels out (招 标 人)
 * and break lines anywhere. Labels are found in `dense`; values, which white space ends, in `text`.
 */
export function createHaystack(body: NoticeBody) {
  const text = narrow(body.text);
  const dense = text.replace(idleSpace, '');
  const offsets = denseOffsets(text, dense);

  const spanOf = (from: number, to: number): Span => ({
    start: offsets[from] ?? text.length,
    end: (offsets[Math.min(to, dense.length) - 1] ?? -1) + 1,
  });

  function denseIndex(offset: number): number {
    let [low, high] = [0, dense.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((offsets[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The next match of a global pattern, from a dense index on. */
  function next(label: RegExp, index: number): Hit | null {
    label.lastIndex = index;
    const match = label.exec(dense);
    if (!match) return null;
    const [from, to] = [match.index, match.index + match[0].length];
    const { start, end } = spanOf(from, to);
    return { words: match[0], groups: match.groups ?? noGroups, from, to, start, end };
  }

  function find(label: RegExp): Hit[] {
    const hits: Hit[] = [];
    for (let hit = next(label, 0); hit && hits.length < mostHits; hit = next(label, hit.to))
      hits.push(hit);
    return hits;
  }

  return {
    body,
    text,
    dense,
    spanOf,
    denseIndex,
    next,
    find,
    /** What follows a label and its colon, as far as `stop`. */
    wordsAfter({ end }: Hit, reach: number, stop: RegExp): Found<string> {
      const ahead = text.slice(end, end + reach);
      const rest = ahead.replace(/^[\s:]+/, '');
      const value = upTo(rest, stop);
      const start = end + ahead.length - rest.length;
      return { value, start, end: start + value.length };
    },
    /** Where these words first stand, however they are spaced. */
    locate(words: string): Span | null {
      const sought = narrow(words).replace(idleSpace, '');
      const from = dense.indexOf(sought);
      return from < 0 ? null : spanOf(from, from + sought.length);
    },
    before: ({ from }: Hit, length: number) => dense.slice(Math.max(0, from - length), from),
    after: ({ to }: Hit, length: number) => dense.slice(to, to + length),
    /** The body's own characters, on one line. */
    quote({ start, end }: Span) {
      const words = withoutRadicals(body.text.slice(start, end));
      return /\s/.test(words)
        ? words.replace(/(?<![\w.])\s|\s(?!\w)/g, '').replace(/\s/g, ' ')
        : words;
    },
  };
}

export type Haystack = ReturnType<typeof createHaystack>;
