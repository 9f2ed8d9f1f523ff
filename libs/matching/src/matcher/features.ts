import { labelFields, labelsOfNotice, type LabelField } from '../query/labels';
import type { Matchable } from '../query/matchable';
import { indexOfTerm, termKey, type Term } from '../query/terms';
import { searchableNotice } from '../text/searchable';
import { createAutomaton } from './automaton';

/** Numbers every distinct term and label that some query asks about. */
export function createFeatures() {
  let count = 0;
  const numbers = new Map<string, number>();
  /** Each word has two features: this one for the full text, and the next for the title. */
  const words = new Map<string, number>();
  /** The terms that have ignored phrases, by the feature that they would have without. */
  const narrowed = new Map<number, { term: Term; feature: number }[]>();

  function numberIn(table: Map<string, number>, key: string, width = 1): number {
    const known = table.get(key);
    if (known !== undefined) return known;
    table.set(key, count);
    count += width;
    return count - width;
  }

  function ofTerm(term: Term): number {
    const plain = numberIn(words, term.word, 2) + Number(term.scope === 'title');
    if (term.ignored.length === 0) return plain;
    const isNew = !numbers.has(termKey(term));
    const feature = numberIn(numbers, termKey(term));
    if (isNew) narrowed.set(plain, [...(narrowed.get(plain) ?? []), { term, feature }]);
    return feature;
  }

  /** Call once every feature is numbered. The result lists the features of a notice, some of them twice. */
  function createDetector(): (notice: Matchable) => number[] {
    const wordsIn = createAutomaton([...words.keys()]);
    const featureOfWord = Int32Array.from(words.values());

    return (notice) => {
      const found: number[] = [];
      function add(plain: number, text: string) {
        found.push(plain);
        for (const { term, feature } of narrowed.get(plain) ?? [])
          if (indexOfTerm(term, text) >= 0) found.push(feature);
      }

      const { title, body } = searchableNotice(notice);
      for (const word of wordsIn(body)) add(featureOfWord[word] ?? 0, body);
      for (const word of wordsIn(title)) {
        add(featureOfWord[word] ?? 0, title);
        add((featureOfWord[word] ?? 0) + 1, title);
      }
      const labels = labelsOfNotice(notice);
      const asked = labelFields.flatMap((field) =>
        labels[field].flatMap((label) => numbers.get(`${field} ${label}`) ?? []),
      );
      return found.concat(asked);
    };
  }

  return {
    ofTerm,
    ofLabel: (field: LabelField, label: string) => numberIn(numbers, `${field} ${label}`),
    count: () => count,
    createDetector,
  };
}

export type Features = ReturnType<typeof createFeatures>;
