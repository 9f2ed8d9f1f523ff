import { labelFields, labelsOfNotice, type LabelField } from '../query/labels';
import type { Matchable } from '../query/matchable';
import { indexOfTerm, termKey, type Term } from '../query/terms';
import { searchableNotice } from '../text/searchable';
import { createAutomaton } from './automaton';

/** Numbers every distinct term and label that some query asks about. */
export function createFeatures() {
  const numbers = new Map<string, number>();
  const termsByWord = new Map<string, { term: Term; feature: number }[]>();

  function numberOf(key: string): number {
    const feature = numbers.get(key) ?? numbers.size;
    numbers.set(key, feature);
    return feature;
  }

  function ofTerm(term: Term): number {
    const known = numbers.get(termKey(term));
    if (known !== undefined) return known;
    const feature = numberOf(termKey(term));
    const variants = termsByWord.get(term.word) ?? [];
    variants.push({ term, feature });
    termsByWord.set(term.word, variants);
    return feature;
  }

  /** Call once every feature is numbered. The result lists the features of a notice. */
  function createDetector(): (notice: Matchable) => Set<number> {
    const wordsIn = createAutomaton(termsByWord);
    return (notice) => {
      const present = new Set<number>();
      const { title, body } = searchableNotice(notice);
      for (const [text, isTitle] of [
        [title, true],
        [body, false],
      ] as const) {
        for (const variants of wordsIn(text)) {
          for (const { term, feature } of variants) {
            if (!isTitle && term.scope === 'title') continue;
            if (term.ignored.length === 0 || indexOfTerm(term, text) >= 0) present.add(feature);
          }
        }
      }
      const labels = labelsOfNotice(notice);
      for (const field of labelFields) {
        for (const label of labels[field]) {
          const feature = numbers.get(`${field} ${label}`);
          if (feature !== undefined) present.add(feature);
        }
      }
      return present;
    };
  }

  return {
    ofTerm,
    ofLabel: (field: LabelField, label: string) => numberOf(`${field} ${label}`),
    count: () => numbers.size,
    createDetector,
  };
}

export type Features = ReturnType<typeof createFeatures>;
