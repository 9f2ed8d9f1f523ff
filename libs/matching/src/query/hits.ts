import type { Span } from '@tw/vocabulary';
import { normalise, originsIn } from '../text/normalise';
import { searchableSpans } from '../text/searchable';
import { mergeSpans } from '../text/spans';
import { indexOfTerm, termsOf, type Term, type WordQuery } from './terms';

function hitsWithin(text: string, within: Span, terms: Term[]): Span[] {
  const written = text.slice(within.start, within.end);
  const normalised = normalise(written);
  if (!terms.some(({ word }) => normalised.includes(word))) return [];

  const { starts, ends } = originsIn(written);
  const hits: Span[] = [];
  for (const term of terms) {
    for (
      let at = indexOfTerm(term, normalised);
      at >= 0;
      at = indexOfTerm(term, normalised, at + 1)
    ) {
      hits.push({
        start: within.start + (starts[at] ?? 0),
        end: within.start + (ends[at + term.word.length - 1] ?? 0),
      });
    }
  }
  return hits;
}

/** Each searchable stretch of a text that has hits, with them. A caller that has seen enough may stop. */
export function* hitsByStretch(query: WordQuery, text: string) {
  const { all, any } = termsOf(query);
  const terms = [...all, ...any];
  if (terms.length === 0) return;
  for (const stretch of searchableSpans(text)) {
    const hits = mergeSpans(hitsWithin(text, stretch, terms));
    if (hits.length > 0) yield { stretch, hits };
  }
}

/** Where the query's all-of and any-of words count in a text as written, in order and merged. */
export const hitSpans = (query: WordQuery, text: string): Span[] =>
  [...hitsByStretch(query, text)].flatMap(({ hits }) => hits);
