import type { NoticeQuery } from '@tw/vocabulary';
import { normalise } from '../text/normalise';
import type { SearchableNotice } from '../text/searchable';

/** One word of a query, ready to be looked for. */
export interface Term {
  /** As the member wrote it. */
  written: string;
  word: string;
  scope: NoticeQuery['scope'];
  /** The ignored phrases that hold this word, normalised. */
  ignored: string[];
}

export interface Terms {
  all: Term[];
  any: Term[];
  none: Term[];
}

export type WordQuery = Pick<
  NoticeQuery,
  'keywords' | 'anyWords' | 'notWords' | 'ignoredPhrases' | 'scope' | 'notScope'
>;

export function termsOf(query: WordQuery): Terms {
  const phrases = [...new Set(query.ignoredPhrases.map(normalise))].sort();
  const prepare = (words: string[], scope: Term['scope']) => {
    const terms = new Map<string, Term>();
    for (const written of words) {
      const word = normalise(written);
      if (word === '' || terms.has(word)) continue;
      const ignored = phrases.filter((phrase) => phrase !== word && phrase.includes(word));
      terms.set(word, { written, word, scope, ignored });
    }
    return [...terms.values()];
  };
  return {
    all: prepare(query.keywords, query.scope),
    any: prepare(query.anyWords, query.scope),
    none: prepare(query.notWords, query.notScope),
  };
}

/** Equal for terms that match the same notices. */
export const termKey = ({ scope, word, ignored }: Term) => [scope, word, ...ignored].join(' ');

function isInside(phrase: string, word: string, text: string, at: number): boolean {
  for (
    let lead = phrase.indexOf(word);
    lead >= 0 && lead <= at;
    lead = phrase.indexOf(word, lead + 1)
  ) {
    if (text.startsWith(phrase, at - lead)) return true;
  }
  return false;
}

/** Where the term next counts in a normalised text, or -1. */
export function indexOfTerm({ word, ignored }: Term, text: string, from = 0): number {
  let at = text.indexOf(word, from);
  while (at >= 0 && ignored.some((phrase) => isInside(phrase, word, text, at))) {
    at = text.indexOf(word, at + 1);
  }
  return at;
}

export function placeOfTerm(term: Term, notice: SearchableNotice): 'title' | 'body' | null {
  if (indexOfTerm(term, notice.title) >= 0) return 'title';
  return term.scope === 'full' && indexOfTerm(term, notice.body) >= 0 ? 'body' : null;
}
