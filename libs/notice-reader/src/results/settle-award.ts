import { agreed, isSameSum, totalOf } from '../haystack/sums';
import { fenOf, isSum, type Offer, type Quote } from './offer';
import type { Results } from './read-results';
import { firmKey } from './repeats';

/** Null unless every price is a sum of money. */
const sumOfAll = (quotes: (Quote | null)[]) => (quotes.every(isSum) ? totalOf(quotes) : null);

/** A lone firm whose price differs between the text and a table has won once, for one of them. */
function withoutEchoes(offers: Offer[], stated: number | null): Offer[] {
  const [first, second, ...others] = offers;
  if (!first || !second || others.length > 0 || firmKey(first) !== firmKey(second)) return offers;
  const prices = [first.price, second.price].filter(isSum);
  const areLots = first.source === second.source || (first.lot && second.lot);
  if (areLots || prices.length < 2) return offers;
  if (stated && isSameSum(totalOf(prices)?.value ?? 0, stated)) return offers;
  const confirmed = prices.find(({ value }) => stated && isSameSum(value, stated));
  return [{ ...first, price: confirmed ?? agreed(prices) }];
}

/** Who won an award notice, and for how much in all. */
export function settleAward({ winners, candidates, totals, loosePrices, itemPrices }: Results): {
  awards: Offer[];
  total: Quote | null;
} {
  const leaders =
    candidates.length === 1 ? candidates : candidates.filter(({ rank }) => rank === 1);
  const stated = totals.every(isSum) && winners.length === 1 ? agreed(totals) : (totals[0] ?? null);
  const awards = withoutEchoes(winners.length ? winners : leaders, fenOf(stated)).map((offer) => ({
    ...offer,
  }));
  const loose = [...new Map(loosePrices.map((quote) => [quote.value, quote])).values()];

  const spare =
    [loose, totals.slice(0, 1), itemPrices].find(({ length }) => length === awards.length) ?? [];
  for (const [index, award] of awards.entries()) award.price ??= spare[index] ?? null;
  const prices = awards.map(({ price }) => price);
  const summed = sumOfAll(prices);

  // A summary in 万元 is often rounded, so the lots' exact sum stands where the two agree.
  const [statedFen, summedFen] = [fenOf(stated), fenOf(summed)];
  if (stated?.doubt) return { awards, total: stated };
  if (statedFen && !(summedFen && isSameSum(summedFen, statedFen)))
    return { awards, total: stated };
  // The sum of some lots is not the sum awarded.
  if (summed || prices.some(fenOf)) return { awards, total: summed };
  const onlyLoose = loose.length === 1 ? loose[0] : null;
  return { awards, total: prices.find(Boolean) ?? onlyLoose ?? sumOfAll(itemPrices) ?? stated };
}
