import { randomUUID } from 'node:crypto';
import { nameBidDate, type BidDateName } from '@tw/contract-bid-desk';
import type { Proceedings } from '../cards/proceedings';
import type { Entered } from './entered';

/**
 * A member's entries once the card's notices say `proceedings`. Those for an earlier round would hide
 * the new round's terms, so they go. One for a lot that the notices no longer name stays as a date
 * of the member's own.
 */
export function carriedOver(entered: Entered, { lots }: Proceedings, isNewRound: boolean): Entered {
  if (isNewRound) return { ...entered, terms: [] };
  const names = lots.length > 1 ? lots.map(({ name }) => name) : [];
  const strays = entered.terms.filter(({ lot }) => lot !== null && !names.includes(lot));
  const dates = strays.map(({ term, lot, value }) => ({
    term: `own-${randomUUID()}`,
    title: nameBidDate({ name: term as BidDateName, lots: [lot ?? ''] }),
    at: value,
  }));
  return {
    ...entered,
    terms: entered.terms.filter((entry) => !strays.includes(entry)),
    dates: [...entered.dates, ...dates],
  };
}
