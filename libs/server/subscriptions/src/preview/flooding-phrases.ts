import { normalise } from '@tw/matching';
import { addTo } from '@tw/vocabulary';

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const contextLength = 8;
const maxOccurrencesPerText = 5;

/** The keyword with the rest of a word that it cuts through, or null where it stands on its own. */
function phraseAround(keyword: string, text: string, at: number): string | null {
  const from = Math.max(0, at - contextLength);
  const context = text.slice(from, at + keyword.length + contextLength);
  const segments = segmenter.segment(context);
  const [start, end] = [at - from, at - from + keyword.length];
  const last = segments.containing(end - 1);
  const lastEnd = last ? last.index + last.segment.length : end;
  if (lastEnd > end) return context.slice(start, lastEnd);
  const firstStart = segments.containing(start)?.index ?? start;
  return firstStart < start ? context.slice(firstStart, end) : null;
}

function phrasesIn(keyword: string, text: string): Set<string> {
  const phrases = new Set<string>();
  let at = text.indexOf(keyword);
  for (let seen = 0; at >= 0 && seen < maxOccurrencesPerText; seen++) {
    const phrase = phraseAround(keyword, text, at);
    // Digits and letters make numbers and codes, which a member must not learn from a body.
    if (phrase && /^\p{Script=Han}+$/u.test(phrase)) phrases.add(phrase);
    at = text.indexOf(keyword, at + keyword.length);
  }
  return phrases;
}

/**
 * Phrases in which a keyword occurs by accident (市政 in 市政府), most widespread first.
 * `texts` are searchable texts, and a phrase must occur in two of them.
 */
export function floodingPhrases(keywords: readonly string[], texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const keyword of new Set(keywords.map(normalise).filter(Boolean)))
    for (const phrase of texts.flatMap((text) => [...phrasesIn(keyword, text)]))
      addTo(counts, phrase);
  return [...counts]
    .filter(([, count]) => count > 1)
    .sort(([, a], [, b]) => b - a)
    .map(([phrase]) => phrase);
}
