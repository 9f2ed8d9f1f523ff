import { isDeepStrictEqual } from 'node:util';
import type { Overruled } from '@tw/contract-bid-desk';

/** What the notices say of a date or an amount: one value, several readings, none, or that it waits. */
export type Said = number[] | 'suspended';

/** One date or amount of a card. `lot` is null unless the card has several and it is a date of one. */
export interface Slot {
  term: string;
  lot: string | null;
}

interface Entry extends Slot {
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

const isIn = (slot: Slot) => (entry: Slot) => entry.term === slot.term && entry.lot === slot.lot;

/** An entry from before the card's lots were told apart holds for each of them. */
export const entryFor = ({ terms }: Entered, slot: Slot) =>
  terms.find(isIn(slot)) ?? terms.find(isIn({ ...slot, lot: null }));

/** Sets a slot's entry, or with null takes it away. */
export function withEntry(entered: Entered, slot: Slot, value: number | null, against: Said) {
  const others = entered.terms.filter((entry) => !isIn(slot)(entry));
  const { term, lot } = slot;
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
