import type { Span } from '@tw/contract';
import { normalise, normaliseWithOrigins } from '../text/normalise';
import { searchableSpans } from '../text/searchable';
import { mergeSpans } from '../text/spans';
import { indexOfTerm, termsOf, type Term, type WordQuery } from './terms';

function hitsWithin(text: string, within: Span, terms: Term[]): Span[] {
  const written = text.slice(within.start, within.end);
  const quick = normalise(written);
  if (!terms.some(({ word }) => quick.includes(word))) return [];

  const { text: normalised, origins } = normaliseWithOrigins(written);
  const hits: Span[] = [];
  for (const term of terms) {
    for (
      let at = indexOfTerm(term, normalised);
      at >= 0;
      at = indexOfTerm(term, normalised, at + 1)
    ) {
      const first = origins[at];
      const last = origins[at + term.word.length - 1];
      if (first && last)
        hits.push({ start: within.start + first.start, end: within.start + last.end });
    }
  }
  return hits;
}

/** Where the query's all-of and any-of words count in a text as written, in order and merged. */
export function hitSpans(query: WordQuery, text: string): Span[] {
  const { all, any } = termsOf(query);
  const terms = [...all, ...any];
  if (terms.length === 0) return [];
  return mergeSpans(searchableSpans(text).flatMap((within) => hitsWithin(text, within, terms)));
}
