import {
  bidAmountName,
  formatBidAmount,
  type BidAmount,
  type BidAmountName,
} from '@tw/contract-bid-desk';
import { sum } from '@tw/vocabulary';
import { entryFor, overruledBy } from '../entered/entered';
import type { Card } from './card';
import type { Proceedings } from './proceedings';

function statedAmount({ budgetFen, lots }: Proceedings, name: BidAmountName) {
  if (name === 'budgetFen') return budgetFen;
  const deposits = lots.flatMap(({ depositFen }) => depositFen ?? []);
  return deposits.length === lots.length ? sum(deposits) : null;
}

const doubtsAbout = ({ lots }: Proceedings, name: BidAmountName) => [
  ...new Map(
    lots
      .flatMap(({ doubts }) => doubts.filter(({ field }) => field === name))
      .map((doubt) => [doubt.lot, doubt]),
  ).values(),
];

export function saidOfAmount(proceedings: Proceedings, name: BidAmountName) {
  const stated = statedAmount(proceedings, name);
  if (stated !== null) return [stated];
  // One lot's readings are not those of the sum.
  const [doubt] = proceedings.lots.length === 1 ? doubtsAbout(proceedings, name) : [];
  return doubt?.readings.map(({ value }) => value) ?? [];
}

/** The amount for all the card's lots together: the member's, else the notices'. */
export function amountOf({ proceedings, entered }: Card, name: BidAmountName): BidAmount {
  const entry = entryFor(entered, { term: name, lot: null });
  if (entry) {
    const overruled = overruledBy(entry, saidOfAmount(proceedings, name), formatBidAmount);
    return { name, amountFen: entry.value, doubts: [], overruled };
  }
  const amountFen = statedAmount(proceedings, name);
  return { name, amountFen, doubts: amountFen === null ? doubtsAbout(proceedings, name) : [] };
}

export const amountsOf = (card: Card) => bidAmountName.options.map((name) => amountOf(card, name));
