import type { MarketOrder } from '@tw/contract';
import { largest, orNull, plus } from '../blocks/figures';
import type { Market } from './market';
import { tallyBy } from './tally';

export type NamesOf = (organisationIds: number[]) => Promise<Map<number, string>>;

/** A figure and a row for each organisation, by its id. One with no figure has no rank. */
interface Standings<Row> {
  figures: Float64Array;
  rowOf: (organisationId: number) => Row;
}

const byName = new Intl.Collator('zh').compare;

/** Equal figures share a rank. */
export async function rank<Row>({ figures, rowOf }: Standings<Row>, top: number, namesOf: NamesOf) {
  const ids = largest(figures, top);
  const names = await namesOf(ids);
  const leading = ids.map((id) => figures[id]);
  return ids
    .map((id) => ({
      ...rowOf(id),
      name: names.get(id) ?? '',
      rank: leading.indexOf(figures[id]) + 1,
    }))
    .sort((a, b) => a.rank - b.rank || byName(a.name, b.name));
}

const unlessZero = (counts: Int32Array) => new Float64Array(counts).map((count) => count || NaN);

export function partiesOf(market: Market, role: 'owner' | 'agent', by: MarketOrder) {
  const { projects, awardFen, of } = tallyBy(market, market[role], market.organisations);
  const figures = by === 'amount' ? awardFen.slice() : unlessZero(projects);
  // The notices that name none are tallied under 0.
  figures[0] = NaN;
  return { figures, rowOf: of };
}

export function winnersOf({ wins, organisations }: Market, by: MarketOrder) {
  const count = new Int32Array(organisations);
  const shared = new Int32Array(organisations);
  const wholeFen = new Float64Array(organisations).fill(NaN);
  const splitFen = wholeFen.slice();
  wins.organisationId.forEach((id, win) => {
    const members = wins.members[win] ?? 1;
    const fen = wins.fen[win] ?? NaN;
    count[id] = (count[id] ?? 0) + 1;
    shared[id] = (shared[id] ?? 0) + Number(members > 1);
    wholeFen[id] = plus(wholeFen[id], fen);
    splitFen[id] = plus(splitFen[id], fen / members);
  });
  const roundedFen = splitFen.map(Math.round);
  const totalFen = roundedFen.reduce((sum, fen) => plus(sum, fen), 0);
  const shares = roundedFen.map((fen) => fen / totalFen);
  return {
    shares,
    figures: by === 'amount' ? roundedFen : unlessZero(count),
    rowOf: (id: number) => ({
      wins: count[id] ?? 0,
      consortiumWins: shared[id] ?? 0,
      awardFen: orNull(wholeFen[id]),
      splitFen: orNull(roundedFen[id]),
      share: orNull(shares[id]),
    }),
  };
}

export function concentrationOf(shares: Float64Array) {
  const leading = largest(shares, 10).map((id) => shares[id] ?? 0);
  if (leading.length === 0) return null;
  const sumOfFirst = (firms: number) => leading.slice(0, firms).reduce((a, b) => a + b);
  return {
    firms: shares.reduce((firms, share) => firms + Number(!Number.isNaN(share)), 0),
    top5: sumOfFirst(5),
    top10: sumOfFirst(10),
    hhi: Math.round(shares.reduce((sum, share) => plus(sum, (share * 100) ** 2), 0)),
  };
}

/** The wins of one notice lie side by side. */
export function winBasisOf({ wins }: Market) {
  let [notices, priced, lastPriced] = [0, 0, -1];
  wins.at.forEach((at, win) => {
    if (win === 0 || wins.at[win - 1] !== at) notices++;
    if (at === lastPriced || Number.isNaN(wins.fen[win])) return;
    priced++;
    lastPriced = at;
  });
  return { notices, withoutAmount: notices - priced };
}
