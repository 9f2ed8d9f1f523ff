import { sum } from '@tw/contract';
import { placed } from '../sheet/found';
import { fenOf, type Offer, type Quote } from './offer';
import type { Results } from './read-results';
import { isSameSum } from './repeats';

/** The sum of some prices, cited at the first; null unless every one is a sum of money. */
function totalOf(quotes: (Quote | null)[]): Quote | null {
  const [first] = quotes;
  const sums = quotes.map(fenOf).filter((fen) => fen !== null);
  return first && sums.length === quotes.length ? placed(sum(sums), first) : null;
}

/** Who won an award notice, and for how much in all. */
export function settleAward({ winners, candidates, totals, loosePrices, itemPrices }: Results): {
  awards: Offer[];
  total: Quote | null;
} {
  const leaders =
    candidates.length === 1 ? candidates : candidates.filter(({ rank }) => rank === 1);
  const awards = (winners.length ? winners : leaders).map((offer) => ({ ...offer }));
  const loose = [...new Map(loosePrices.map((quote) => [quote.value, quote])).values()];
  const [stated = null] = totals;

  const spare =
    [loose, totals.slice(0, 1), itemPrices].find(({ length }) => length === awards.length) ?? [];
  for (const [index, award] of awards.entries()) award.price ??= spare[index] ?? null;
  const prices = awards.map(({ price }) => price);
  const summed = totalOf(prices);

  // A summary in 万元 is often rounded, so the lots' exact sum stands where the two agree.
  const [statedFen, summedFen] = [fenOf(stated), fenOf(summed)];
  if (statedFen && !(summedFen && isSameSum(summedFen, statedFen)))
    return { awards, total: stated };
  // The sum of some lots is not the sum awarded.
  if (summed || prices.some(fenOf)) return { awards, total: summed };
  const onlyLoose = loose.length === 1 ? loose[0] : null;
  return { awards, total: prices.find(Boolean) ?? onlyLoose ?? totalOf(itemPrices) ?? stated };
}
