import type { MarketOutlier } from '@tw/contract';
import { medianOf } from '../blocks/figures';
import type { Market } from './market';

export type Outlier = Omit<MarketOutlier, 'title'>;

/** 1,000亿元, which is absurd in a market of any size. */
const ceilingFen = 1e13;
const leastToJudge = 5;

/** Markets have long tails, so an amount must both dwarf the median and sway the total. */
const swamps = (fen: number, medianFen: number, smallerFen: number) =>
  (fen >= 100 * medianFen && fen > smallerFen) ||
  (fen >= 1000 * medianFen && fen > smallerFen / 10);

const leastPeers = 30;
const timesPeersMedian = 300;
/** Peers' medians come from an even sample of at most this many notices. */
const sampledNotices = 100_000;

function knownAscending(amounts: Float64Array) {
  const known = new Float64Array(amounts.length);
  let size = 0;
  for (let at = 0; at < amounts.length; at++) {
    const fen = amounts[at] ?? NaN;
    if (fen > 0) known[size++] = fen;
  }
  return known.subarray(0, size).sort();
}

/** Weighing each amount against the smaller ones alone keeps two absurd amounts from hiding each other. */
function leastAbsurd(amounts: Float64Array) {
  const ascending = knownAscending(amounts);
  const medianFen = medianOf(ascending);
  if (medianFen === null || ascending.length < leastToJudge) return ceilingFen;
  let smallerFen = 0;
  for (const fen of ascending) {
    if (swamps(fen, medianFen, smallerFen)) return Math.min(fen, ceilingFen);
    smallerFen += fen;
  }
  return ceilingFen;
}

/**
 * Yuan read as 万元 can leave an award too small to sway a nation's market and large enough to lead
 * its ranking. It still stands out among awards for the same type of work by a like method.
 */
function leastAbsurdAmongPeers({ peers, awardFen, labels }: Amounts) {
  const amounts = labels.map((): number[] => []);
  const step = Math.ceil(peers.length / sampledNotices);
  for (let at = 0; at < peers.length; at += step) {
    const fen = awardFen[at] ?? NaN;
    if (fen > 0) amounts[peers[at] ?? 0]?.push(fen);
  }
  return amounts.map((own, code) => {
    const judged = code > 0 && own.length >= leastPeers;
    return judged ? timesPeersMedian * (medianOf(new Float64Array(own).sort()) ?? 0) : Infinity;
  });
}

type Amounts = Pick<Market, 'peers' | 'awardFen' | 'budgetFen' | 'labels'>;

/** The places in a market whose award, or whose budget, is absurd. */
export function absurdPlaces(market: Amounts, field: Outlier['field']) {
  const amounts = market[field];
  const least = leastAbsurd(amounts);
  const amongPeers = field === 'awardFen' ? leastAbsurdAmongPeers(market) : [];
  const places: number[] = [];
  for (let at = 0; at < amounts.length; at++) {
    const fen = amounts[at] ?? NaN;
    if (fen >= least || fen >= (amongPeers[market.peers[at] ?? 0] ?? NaN)) places.push(at);
  }
  return places;
}

/** Awards first, and the largest first. `at` is the notice's place in the market. */
export const findOutliers = (market: Amounts & Pick<Market, 'id'>) =>
  (['awardFen', 'budgetFen'] as const).flatMap((field) =>
    absurdPlaces(market, field)
      .map((at) => ({ noticeId: market.id[at] ?? 0, field, fen: market[field][at] ?? NaN, at }))
      .sort((a, b) => b.fen - a.fen),
  );

/** The notices and their wins stay; only the amounts become unknown. */
export function forgetAmounts(market: Market, outliers: ReturnType<typeof findOutliers>) {
  for (const { at, field } of outliers) market[field][at] = NaN;
  const awards = new Set(outliers.flatMap(({ at, field }) => (field === 'awardFen' ? at : [])));
  market.wins.at.forEach((at, win) => {
    if (Number.isNaN(market.awardFen[at]) && awards.has(at)) market.wins.fen[win] = NaN;
  });
}
