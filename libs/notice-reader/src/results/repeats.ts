import { isSameSum } from '../haystack/sums';
import { narrow } from '../values/characters';
import { lotKey } from '../values/lot-names';
import { fenOf, type Offer } from './offer';

export const firmKey = ({ members }: Offer) => narrow(members[0] ?? '');

/** Notices say the same thing in a summary, a table and the text: a firm counts once for each lot. */
export function withoutRepeats(offers: Offer[]): Offer[] {
  const kept: Offer[] = [];
  for (const offer of offers) {
    const fen = fenOf(offer.price);
    const same = kept.find((other) => {
      if (firmKey(other) !== firmKey(offer)) return false;
      const otherFen = fenOf(other.price);
      const isOtherLot = other.lot && offer.lot && lotKey(other.lot) !== lotKey(offer.lot);
      return fen && otherFen
        ? isSameSum(fen, otherFen) && !(isOtherLot && other.source === offer.source)
        : !isOtherLot || !offer.price;
    });
    if (!same) kept.push({ ...offer });
    else {
      same.rank ??= offer.rank;
      if (!same.price || (fen && (fenOf(same.price) ?? 0) % 1e4 === 0)) same.price = offer.price;
    }
  }
  return kept;
}
