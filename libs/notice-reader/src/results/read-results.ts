import type { Sheet } from '../sheet/sheet';
import type { Table } from '../tables/table';
import { narrow } from '../values/characters';
import { lotKey } from '../values/lot-names';
import type { Offer, Quote } from './offer';
import { proseOffers } from './prose-offers';
import { tableOffers } from './table-offers';

const mostOffers = 500;
const unranked = /不分先后|不排[序名]|无排序|不标明排序/;

const firmKey = ({ members }: Offer) => narrow(members[0] ?? '');
const fenOf = (quote: Quote | null | undefined) =>
  typeof quote?.value === 'number' ? quote.value : null;

/** Whether two sums are one, allowing for a summary that is rounded to 万元. */
const isSameSum = (a: number, b: number) =>
  Math.abs(a - b) <= Math.max(a, b) * 0.002 && (a === b || a % 1e4 === 0 || b % 1e4 === 0);

/** Notices say the same thing in a summary, a table and the text: a firm counts once for each lot. */
function withoutRepeats(offers: Offer[]): Offer[] {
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

export interface Results {
  /** The firms that the notice calls winners. */
  winners: Offer[];
  candidates: Offer[];
  /** The sums or rates that it gives for the award as a whole. */
  totals: Quote[];
  /** Prices of an award that stand beside no name. */
  loosePrices: Quote[];
}

export function readResults(sheet: Sheet, tables: Table[]): Results {
  const prose = proseOffers(sheet, tables);
  const tabled = tables.flatMap((table) =>
    tableOffers(sheet, table).map((offer) => ({ ...offer, source: table.start })),
  );
  const taken = new Set(tabled.filter(({ role }) => role !== 'bidder').map(({ start }) => start));
  const all = [...tabled, ...prose.offers.filter(({ start }) => !taken.has(start))]
    .slice(0, mostOffers)
    .sort((a, b) => a.start - b.start);

  const isRunnerUp = ({ rank }: Offer) => rank !== null && rank > 1;
  const rankedTables = new Set(tabled.filter(isRunnerUp).map(({ source }) => source));
  const winners = withoutRepeats(
    all.filter((offer) => offer.role === 'winner' && !isRunnerUp(offer)),
  );
  const named = all.filter(
    (offer) =>
      offer.role === 'candidate' ||
      (offer.role === 'winner' && rankedTables.has(offer.source ?? -1)),
  );
  const candidates = withoutRepeats(named.length ? named : all.filter(({ rank }) => rank !== null));
  if (unranked.test(sheet.dense)) for (const candidate of candidates) candidate.rank = null;

  for (const offer of [...winners, ...candidates]) {
    const quoted = all.filter((other) => other.price && firmKey(other) === firmKey(offer));
    if (new Set(quoted.map(({ price }) => price?.value)).size === 1)
      offer.price ??= quoted[0]?.price ?? null;
  }
  return { winners, candidates, totals: prose.totals, loosePrices: prose.loosePrices };
}

/** Who won an award notice, and for how much in all. */
export function settleAward({ winners, candidates, totals, loosePrices }: Results): {
  awards: Offer[];
  total: Quote | null;
} {
  const leaders =
    candidates.length === 1 ? candidates : candidates.filter(({ rank }) => rank === 1);
  const awards = (winners.length ? winners : leaders).map((offer) => ({ ...offer }));
  const loose = [...new Map(loosePrices.map((quote) => [quote.value, quote])).values()];
  const stated = totals[0] ?? null;
  const spare = loose.length ? loose : totals.slice(0, 1);
  if (spare.length === awards.length) {
    for (const [index, award] of awards.entries())
      if (!award.price || !winners.length) award.price = spare[index] ?? null;
  }

  const [first] = awards.flatMap(({ price }) => price ?? []);
  const sums = awards.flatMap(({ price }) => fenOf(price) ?? []);
  const sum = sums.reduce((a, b) => a + b, 0);
  const summed = first && sums.length === awards.length ? { ...first, value: sum } : null;
  const statedFen = fenOf(stated);
  if (statedFen && !(summed && isSameSum(sum, statedFen))) return { awards, total: stated };
  const onlyLoose = loose.length === 1 && !sums.length ? loose[0] : null;
  return { awards, total: summed ?? (sums.length ? null : (first ?? onlyLoose ?? stated)) };
}
