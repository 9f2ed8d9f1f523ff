import type { NoticeQuery } from '@tw/vocabulary';
import { passesFit, type MemberQuery } from '../eligibility/fit-filter';
import { searchableNotice, type SearchableNotice } from '../text/searchable';
import { labelsOfNotice, labelsWanted, type LabelField } from './labels';
import type { Matchable } from './matchable';
import { inRange, measuresOf, rangesOf, type RangeField } from './ranges';
import { placeOfTerm, termsOf, type Term } from './terms';

export interface WordFinding {
  word: string;
  /** `ignored`: the word occurs, but only inside ignored phrases. */
  place: 'title' | 'body' | 'ignored' | null;
}

type WordField = 'keywords' | 'anyWords' | 'notWords';

/** One condition that the query sets. Only the three word conditions have `words`. */
export interface Condition {
  field: WordField | LabelField | RangeField | 'fit';
  held: boolean;
  words: WordFinding[];
}

export interface Explanation {
  matched: boolean;
  conditions: Condition[];
}

const counts = ({ place }: WordFinding) => place === 'title' || place === 'body';

function findingOf(term: Term, texts: SearchableNotice): WordFinding {
  const place =
    placeOfTerm(term, texts) ?? (placeOfTerm({ ...term, ignored: [] }, texts) && 'ignored');
  return { word: term.written, place };
}

function wordConditions(query: NoticeQuery, texts: SearchableNotice): Condition[] {
  const { all, any, none } = termsOf(query);
  const condition = (field: WordField, terms: Term[], holds: (words: WordFinding[]) => boolean) => {
    const words = terms.map((term) => findingOf(term, texts));
    return words.length > 0 ? [{ field, held: holds(words), words }] : [];
  };
  return [
    ...condition('keywords', all, (words) => words.every(counts)),
    ...condition('anyWords', any, (words) => words.some(counts)),
    ...condition('notWords', none, (words) => !words.some(counts)),
  ];
}

/**
 * The definition of a match, which the index and the matcher are tested against.
 * A caller with many queries for one notice passes `texts`, to normalise it only once.
 */
export function explain(
  query: MemberQuery,
  notice: Matchable,
  now: number,
  texts = searchableNotice(notice),
): Explanation {
  const labels = labelsOfNotice(notice);
  const measures = measuresOf(notice);
  const conditions = [
    ...wordConditions(query, texts),
    ...labelsWanted(query).map(([field, wanted]) => ({
      field,
      held: labels[field].some((label) => wanted.includes(label)),
      words: [],
    })),
    ...rangesOf(query, now).map((range) => ({
      field: range.field,
      held: inRange(measures[range.field], range),
      words: [],
    })),
    ...(query.fit
      ? [{ field: 'fit' as const, held: passesFit(query, notice, now), words: [] }]
      : []),
  ];
  return { matched: conditions.every(({ held }) => held), conditions };
}
