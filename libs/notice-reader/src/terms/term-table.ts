import { allMatches } from '../values/patterns';

/** Terms with the words that signal them, the most telling first. */
export type TermTable<Term> = readonly (readonly [Term, RegExp])[];

export const termNamed = <Term>(terms: readonly Term[], name: string) =>
  terms.find((term) => term === name);

export function firstTerm<Term>(table: TermTable<Term>, text: string): Term | null {
  for (const row of table) if (row[1].test(text)) return row[0];
  return null;
}

/** The term whose words end last: a Chinese title puts its head word at the end. */
export function lastTerm<Term>(table: TermTable<Term>, text: string): Term | null {
  let [best, bestEnd]: [Term | null, number] = [null, 0];
  for (const [term, words] of table) {
    for (const { 0: found, index } of allMatches(words, text)) {
      if (index + found.length > bestEnd) [best, bestEnd] = [term, index + found.length];
    }
  }
  return best;
}
