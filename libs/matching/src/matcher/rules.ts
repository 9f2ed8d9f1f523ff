import type { NoticeQuery } from '@tw/vocabulary';
import { labelsWanted } from '../query/labels';
import { termsOf } from '../query/terms';
import type { Features } from './features';

/** The words and labels of a query, as feature numbers. */
export interface Rule {
  /** A notice with none of these cannot match, so the rule is tried only on notices with one. */
  triggers: number[];
  /** A notice needs one feature of each of these too. */
  required: number[][];
  forbidden: number[];
}

export function ruleOf(query: NoticeQuery, features: Features): Rule {
  const { all, any, none } = termsOf(query);
  const labels = labelsWanted(query).map(([field, wanted]) => ({
    field,
    clause: wanted.map((label) => features.ofLabel(field, label)),
  }));
  // The likely rarest clause comes first: a party, the longest word, any word, and last the collection.
  const [triggers = [], ...required] = [
    ...labels.filter(({ field }) => field === 'parties').map(({ clause }) => clause),
    ...all.sort((a, b) => b.word.length - a.word.length).map((term) => [features.ofTerm(term)]),
    ...(any.length > 0 ? [any.map(features.ofTerm)] : []),
    ...labels
      .filter(({ field }) => field !== 'parties')
      .map(({ clause }) => clause)
      .reverse(),
  ];
  return { triggers, required, forbidden: none.map(features.ofTerm) };
}

/**
 * Appends a rule to a flat program: its number of clauses, then each clause and last the forbidden
 * features, as a length and its items. Thousands of rules are tried on a notice, and one array of
 * integers spares each of them several cache misses.
 */
export function appendRule(program: number[], { required, forbidden }: Rule): void {
  program.push(required.length);
  for (const clause of [...required, forbidden]) program.push(clause.length, ...clause);
}

/** Whether the rule that begins at `start` holds. `present` has a 1 for each feature of the notice. */
export function ruleHolds(program: Int32Array, start: number, present: Uint8Array): boolean {
  let at = start + 1;
  for (let left = program[start] ?? 0; left >= 0; left--) {
    const end = at + 1 + (program[at] ?? 0);
    let found = false;
    for (at += 1; at < end && !found; at++) found = present[program[at] ?? 0] === 1;
    if (found !== left > 0) return false;
    at = end;
  }
  return true;
}
