import type { MarketOutlier } from '@tw/contract';
import { bitOf, type Archive } from '../blocks/archive';
import { idsBetween } from '../blocks/figures';
import { medianOf } from '../blocks/order-statistics';
import type { Scratch } from './scratch';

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

/** Those of `ids` that state an amount above zero, and those amounts. */
function stating(
  { columns, stated }: Archive,
  ids: Int32Array,
  field: Outlier['field'],
  scratch: Scratch,
) {
  const bit = bitOf[field];
  const column = columns[field];
  const kept = scratch.take(Int32Array, ids.length);
  let known = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    kept[known] = id;
    known += ((stated[id] ?? 0) >> bit) & 1;
  }
  const amounts = scratch.take(Float64Array, known);
  let size = 0;
  for (let at = 0; at < known; at++) {
    const id = kept[at] ?? 0;
    const fen = column[id] ?? NaN;
    kept[size] = id;
    amounts[size] = fen;
    if (fen > 0) size++;
  }
  return { ids: kept.subarray(0, size), amounts: amounts.subarray(0, size) };
}

/** The amounts of each label's peers: a counting sort. */
function byPeers(
  { columns: { peers }, labels }: Archive,
  ids: Int32Array,
  amounts: Float64Array,
  scratch: Scratch,
) {
  const counts = new Int32Array(labels.all.length);
  for (let at = 0; at < ids.length; at++) {
    const group = peers[ids[at] ?? 0] ?? 0;
    counts[group] = (counts[group] ?? 0) + 1;
  }
  let total = 0;
  const next = counts.map((count) => (total += count) - count);
  const all = scratch.take(Float64Array, total);
  for (let at = 0; at < ids.length; at++) {
    const group = peers[ids[at] ?? 0] ?? 0;
    const place = next[group] ?? 0;
    all[place] = amounts[at] ?? 0;
    next[group] = place + 1;
  }
  return Array.from(next, (end, group) => all.subarray(end - (counts[group] ?? 0), end));
}

/**
 * Yuan read as 万元 can leave an award too small to sway a nation's market and large enough to lead
 * its ranking. It still stands out among awards for the same type of work by a like method.
 */
const leastAbsurdAmongPeers = (awards: Float64Array, peers: number) =>
  peers > 0 && awards.length >= leastPeers ? timesPeersMedian * (medianOf(awards) ?? 0) : Infinity;

/** Those of `ids` whose award, or whose budget, is absurd among them. */
export function absurdAmong(
  archive: Archive,
  among: Int32Array,
  field: Outlier['field'],
  scratch: Scratch,
) {
  const { peers, [field]: column } = archive.columns;
  const { ids, amounts } = stating(archive, among, field, scratch);
  const ofPeers =
    field === 'awardFen' ? byPeers(archive, ids, amounts, scratch).map(leastAbsurdAmongPeers) : [];
  const ofAll = leastAbsurd(amounts);
  return idsBetween(ids, column, Math.min(ofAll, ...ofPeers), Infinity).filter(
    (id) => (column[id] ?? NaN) >= Math.min(ofAll, ofPeers[peers[id] ?? 0] ?? Infinity),
  );
}

/** Awards first, and the largest first. */
export const findOutliers = (archive: Archive, ids: Int32Array, scratch: Scratch): Outlier[] =>
  (['awardFen', 'budgetFen'] as const).flatMap((field) =>
    absurdAmong(archive, ids, field, scratch)
      .map((noticeId) => ({ noticeId, field, fen: archive.columns[field][noticeId] ?? NaN }))
      .sort((a, b) => b.fen - a.fen),
  );
