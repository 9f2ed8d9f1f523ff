import type { MarketOutlier } from '@tw/contract';
import { medianOf } from '../blocks/order-statistics';
import type { Market } from './market';

export type Outlier = Omit<MarketOutlier, 'title'>;

/** 1,000亿元, which is absurd in a market of any size. */
const ceilingFen = 1e13;
const leastToJudge = 5;

/** Markets have long tails, so an amount must both dwarf the median and sway the total. */
const timesMedian = 100;
const sways = (fen: number, medianFen: number, smallerFen: number) =>
  fen > smallerFen || (fen >= 10 * timesMedian * medianFen && fen > smallerFen / 10);

const leastPeers = 30;
const timesPeersMedian = 300;

/** Weighing each amount against the smaller ones alone keeps two absurd amounts from hiding each other. */
function leastAbsurd(amounts: Float64Array) {
  const medianFen = medianOf(amounts);
  if (medianFen === null || amounts.length < leastToJudge) return ceilingFen;
  const dwarfing: number[] = [];
  let smallerFen = 0;
  for (let at = 0; at < amounts.length; at++) {
    const fen = amounts[at] ?? 0;
    if (fen >= timesMedian * medianFen) dwarfing.push(fen);
    else smallerFen += fen;
  }
  for (const fen of new Float64Array(dwarfing).sort()) {
    if (sways(fen, medianFen, smallerFen)) return Math.min(fen, ceilingFen);
    smallerFen += fen;
  }
  return ceilingFen;
}

/** The amounts above zero, with those of each of `size` groups side by side: a counting sort. */
function inGroups(amounts: Float64Array, places: Int32Array, groups: Int32Array, size: number) {
  const counts = new Int32Array(size);
  for (let nth = 0; nth < places.length; nth++) {
    const at = places[nth] ?? 0;
    const group = groups[at] ?? 0;
    if ((amounts[at] ?? 0) > 0) counts[group] = (counts[group] ?? 0) + 1;
  }
  let total = 0;
  const next = counts.map((count) => (total += count) - count);
  const all = new Float64Array(total);
  const each = Array.from(next, (first, group) =>
    all.subarray(first, first + (counts[group] ?? 0)),
  );
  for (let nth = 0; nth < places.length; nth++) {
    const at = places[nth] ?? 0;
    const fen = amounts[at] ?? 0;
    if (!(fen > 0)) continue;
    const group = groups[at] ?? 0;
    const place = next[group] ?? 0;
    all[place] = fen;
    next[group] = place + 1;
  }
  return { all, each };
}

/**
 * Yuan read as 万元 can leave an award too small to sway a nation's market and large enough to lead
 * its ranking. It still stands out among awards for the same type of work by a like method.
 */
const leastAbsurdAmongPeers = (awards: Float64Array, peers: number) =>
  peers > 0 && awards.length >= leastPeers ? timesPeersMedian * (medianOf(awards) ?? 0) : Infinity;

type Amounts = Pick<Market, 'peers' | 'awardFen' | 'budgetFen' | 'labels'>;

/** Of the `places` that state an award, or a budget, those where it is absurd. */
export function absurdPlaces(market: Amounts, field: Outlier['field'], places: Int32Array) {
  const { peers, labels, [field]: amounts } = market;
  const { all, each } = inGroups(amounts, places, peers, labels.length);
  // The groups come first, since the median of all moves amounts between them.
  const amongPeers = field === 'awardFen' ? each.map(leastAbsurdAmongPeers) : [];
  const amongAll = leastAbsurd(all);
  const least = each.map((_, group) => Math.min(amongAll, amongPeers[group] ?? Infinity));
  const absurd: number[] = [];
  for (let nth = 0; nth < places.length; nth++) {
    const at = places[nth] ?? 0;
    if ((amounts[at] ?? NaN) >= (least[peers[at] ?? 0] ?? NaN)) absurd.push(at);
  }
  return absurd;
}

/** Awards first, and the largest first. `at` is the notice's place in the market. */
export const findOutliers = (market: Amounts & Pick<Market, 'id' | 'stating'>) =>
  (['awardFen', 'budgetFen'] as const).flatMap((field) =>
    absurdPlaces(market, field, market.stating[field])
      .map((at) => ({ noticeId: market.id[at] ?? 0, field, fen: market[field][at] ?? NaN, at }))
      .sort((a, b) => b.fen - a.fen),
  );

/** The notices and their wins stay; only the amounts become unknown. */
export function forgetAmounts(market: Market, outliers: ReturnType<typeof findOutliers>) {
  const { wins } = market;
  const isForgotten = new Uint8Array(market.id.length);
  for (const { at, field } of outliers) {
    market[field][at] = NaN;
    if (field === 'awardFen') isForgotten[at] = 1;
  }
  for (let win = 0; win < wins.at.length; win++)
    if (isForgotten[wins.at[win] ?? 0]) wins.fen[win] = NaN;
}
