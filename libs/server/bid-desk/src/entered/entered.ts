import { isDeepStrictEqual } from 'node:util';
import type { Overruled } from '@tw/contract-bid-desk';

/** What the notices say of a date or an amount: one value, several readings, none, or that it waits. */
export type Said = number[] | 'suspended';

/** One date or amount of a card. `lot` is null unless the card has several and it is a date of one. */
export interface TermKey {
  term: string;
  lot: string | null;
}

interface Entry extends TermKey {
  value: number;
  /** What was said when the member last chose. */
  against: Said;
}

/** What members have put on a card. No notice changes it. */
export interface Entered {
  terms: Entry[];
  dates: { term: string; title: string; at: number }[];
  /** A member has chosen the law. */
  regime?: true;
}

export const nothingEntered: Entered = { terms: [], dates: [] };

const isIn = (key: TermKey) => (entry: TermKey) => entry.term === key.term && entry.lot === key.lot;

/** An entry from before the card's lots were told apart holds for each of them. */
export const entryFor = ({ terms }: Entered, key: TermKey) =>
  terms.find(isIn(key)) ?? terms.find(isIn({ ...key, lot: null }));

/** Sets a term's entry, or with null takes it away. */
export function withEntry(entered: Entered, key: TermKey, value: number | null, against: Said) {
  const others = entered.terms.filter((entry) => !isIn(key)(entry));
  const { term, lot } = key;
  return {
    ...entered,
    terms: value === null ? others : [...others, { term, lot, value, against }],
  };
}

/** Silence, agreement and what the member has already overruled are no dispute. */
export function overruledBy(
  entry: Entry,
  said: Said,
  format: (value: number) => string,
): Overruled {
  const disputed = ![[], [entry.value], entry.against].some((one) => isDeepStrictEqual(one, said));
  if (said === 'suspended') return { said: '暂停，时间另行通知', disputed };
  return { said: said.map(format).join(' 或 ') || null, disputed };
}
