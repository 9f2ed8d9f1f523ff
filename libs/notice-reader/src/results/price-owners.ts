import { doubtful, isSameSum } from '../haystack/sums';
import { lotKey } from '../values/lot-names';
import { isSum, type Offer, type Quote } from './offer';

/** How far after a name its price may stand. */
const priceReach = 400;

/** What the reading of a result has met so far. */
interface Progress {
  offers: Offer[];
  /** The names read last: one, or a row of a sideways table. */
  latest: Offer[];
  lot: string | null;
}

export const namesAward = (label: string) => /中标|成交|合同/.test(label);

function claimants({ offers, latest, lot }: Progress, label: string): Offer[] {
  // The award's price, given once after all the candidates, is the leader's.
  const isAfterRunnerUp = latest.length === 1 && (latest[0]?.rank ?? 0) > 1;
  const leader = offers.findLast(({ rank }) => rank === 1);
  if (isAfterRunnerUp && namesAward(label) && leader && !leader.price) return [leader];

  // Some notices list every lot's name, and then every lot's price.
  if (!lot || latest.some((offer) => offer.lot === lot)) return latest;
  const ofLot = offers.find(
    (offer) => !offer.price && offer.lot && lotKey(offer.lot) === lotKey(lot),
  );
  return ofLot ? [ofLot] : latest;
}

/** The offers, in order, whose prices follow a label that ends at an offset. */
export const priceOwners = (progress: Progress, label: string, at: number) =>
  claimants(progress, label).filter(({ end }) => at - end < priceReach * progress.latest.length);

/** An offer keeps its first price, unless that is a rate and a sum follows. */
export function givePrice(offer: Offer, quote: Quote, label: string) {
  const first = offer.price;
  if (!first || (!isSum(first) && isSum(quote))) [offer.price, offer.priceLabel] = [quote, label];
  if (!isSum(first) || !isSum(quote) || first.doubt || quote.start - first.end > 30) return;
  if (Math.abs(first.value - quote.value) < 100 || isSameSum(first.value, quote.value)) return;
  // The price is given again at once: in capitals under a label of their own, or as 中标价.
  if (/[大小]写/.test(label)) offer.price = doubtful('capitals', [first, quote]);
  else if (
    offer.role === 'winner' &&
    !offer.lot &&
    /^(?:中标|成交)(?:金额|价格?)(?:\(.{1,4}\))?$/.test(label) &&
    offer.priceLabel !== label &&
    /^(?:中标|成交)(?:金额|价)/.test(offer.priceLabel ?? '')
  )
    offer.price = doubtful('rival', [first, quote]);
}

/** Some forms give each price before its name, which shows only once all have been read. */
export function pairPricesFirst(offers: Offer[], prices: Quote[]) {
  const isPriceFirst =
    prices.length === offers.length &&
    prices.every(({ end }, index) => end <= (offers[index]?.start ?? 0));
  if (!isPriceFirst) return;
  for (const [index, offer] of offers.entries()) offer.price = prices[index] ?? null;
}
