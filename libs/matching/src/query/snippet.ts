import type { Span } from '@tw/vocabulary';
import { hitsByStretch } from './hits';
import type { WordQuery } from './terms';

export interface Snippet {
  text: string;
  hits: Span[];
}

const lead = 24;
const length = 110;
const hitsWeighed = 50;

const splitsPair = (text: string, at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** The hit from which one snippet shows the most different words; the first of equals. */
function richest(text: string, hits: Span[]): Span | undefined {
  const variety = hits.map(({ start }, index) => {
    const shown = hits.slice(index, index + 20).filter(({ end }) => end <= start + length - lead);
    return new Set(shown.map((hit) => text.slice(hit.start, hit.end))).size;
  });
  return hits[variety.indexOf(Math.max(...variety))];
}

/**
 * One line of the body around its hits, or null when it has none. It stops short of any contact detail.
 * `mask` must keep offsets. It gets the whole body, since it would not know a name that the line cuts in two.
 */
export function snippetOf(
  query: WordQuery,
  body: string,
  mask = (text: string) => text,
): Snippet | null {
  if (query.scope === 'title') return null;
  const hits: Span[] = [];
  const stretches: Span[] = [];
  for (const found of hitsByStretch(query, body)) {
    stretches.push(found.stretch);
    if (hits.push(...found.hits.slice(0, 2 * hitsWeighed)) >= hitsWeighed) break;
  }
  const anchor = richest(body, hits);
  const within = anchor && stretches.find(({ end }) => anchor.start < end);
  if (!anchor || !within) return null;

  let start = Math.max(within.start, anchor.start - lead);
  start += /^[\s，。、；：）,.;:)]*/.exec(body.slice(start, anchor.start))?.[0].length ?? 0;
  let end = Math.min(within.end, start + length);
  if (splitsPair(body, start)) start -= 1;
  if (splitsPair(body, end)) end += 1;

  const shown = mask(body);
  const snippet: Snippet = { text: start > 0 ? '…' : '', hits: [] };
  const append = (to: number) => {
    snippet.text += shown.slice(start, to).replace(/\s+/g, ' ');
    start = to;
    return snippet.text.length;
  };
  for (const hit of hits) {
    if (hit.end <= start || hit.start >= end) continue;
    snippet.hits.push({
      start: append(Math.max(hit.start, start)),
      end: append(Math.min(hit.end, end)),
    });
  }
  append(end);
  if (end < body.length) snippet.text += '…';
  return snippet;
}
