import { sum, type MarketOrder } from '@tw/contract';
import { orNull, plus } from '../blocks/figures';
import { largest } from '../blocks/order-statistics';
import type { Market } from './market';
import { tallyBy } from './tally';

export type NamesOf = (organisationIds: number[]) => Promise<Map<number, string>>;

/** A figure and a row for each of a market's organisations. One with no figure has no rank. */
interface Standings<Row> {
  ids: Int32Array;
  figures: Float64Array;
  rowOf: (place: number) => Row;
}

const byName = new Intl.Collator('zh').compare;

/** Equal figures share a rank. */
export async function rank<Row>(standings: Standings<Row>, top: number, namesOf: NamesOf) {
  const { ids, figures, rowOf } = standings;
  const places = largest(figures, top);
  const names = await namesOf(places.map((place) => ids[place] ?? 0));
  const leading = places.map((place) => figures[place]);
  return places
    .map((place) => ({
      ...rowOf(place),
      name: names.get(ids[place] ?? 0) ?? '',
      rank: leading.indexOf(figures[place]) + 1,
    }))
    .sort((a, b) => a.rank - b.rank || byName(a.name, b.name));
}

/**
 * The distinct organisations of a column in ascending order, and each entry's place among them, or
 * -1 where it names none. Figures by place need no room for the organisations of other markets.
 */
function numbered(column: Int32Array, organisations: number) {
  const placeOf = new Int32Array(organisations);
  for (let at = 0; at < column.length; at++) placeOf[column[at] ?? 0] = 1;
  placeOf[0] = -1;
  const ids = new Int32Array(Math.min(column.length, organisations));
  let size = 0;
  for (let id = 1; id < organisations; id++) {
    if (placeOf[id] === 0) continue;
    ids[size] = id;
    placeOf[id] = size++;
  }
  const places = new Int32Array(column.length);
  for (let at = 0; at < column.length; at++) places[at] = placeOf[column[at] ?? 0] ?? -1;
  return { ids: ids.subarray(0, size), places };
}

export function partiesOf(market: Market, role: 'owner' | 'agent', by: MarketOrder) {
  const { ids, places } = numbered(market[role], market.organisations);
  const { projects, awardFen, of } = tallyBy(market, places, ids.length);
  return { ids, figures: by === 'amount' ? awardFen : new Float64Array(projects), rowOf: of };
}

export function winnersOf({ wins, organisations }: Market, by: MarketOrder) {
  const { ids, places } = numbered(wins.organisationId, organisations);
  const count = new Int32Array(ids.length);
  const shared = new Int32Array(ids.length);
  const wholeFen = new Float64Array(ids.length).fill(NaN);
  const splitFen = wholeFen.slice();
  for (let win = 0; win < places.length; win++) {
    const firm = places[win] ?? 0;
    const members = wins.members[win] ?? 1;
    const fen = wins.fen[win] ?? NaN;
    count[firm] = (count[firm] ?? 0) + 1;
    if (members > 1) shared[firm] = (shared[firm] ?? 0) + 1;
    wholeFen[firm] = plus(wholeFen[firm], fen);
    splitFen[firm] = plus(splitFen[firm], fen / members);
  }
  let totalFen = 0;
  for (let firm = 0; firm < ids.length; firm++) {
    const fen = Math.round(splitFen[firm] ?? NaN);
    splitFen[firm] = fen;
    totalFen = plus(totalFen, fen);
  }
  return {
    ids,
    figures: by === 'amount' ? splitFen : new Float64Array(count),
    rowOf: (firm: number) => ({
      wins: count[firm] ?? 0,
      consortiumWins: shared[firm] ?? 0,
      awardFen: orNull(wholeFen[firm]),
      splitFen: orNull(splitFen[firm]),
      share: orNull((splitFen[firm] ?? NaN) / totalFen),
    }),
    splitFen,
    totalFen,
  };
}

export function concentrationOf({ splitFen, totalFen }: ReturnType<typeof winnersOf>) {
  if (totalFen === 0) return null;
  const shareOf = (firm: number) => (splitFen[firm] ?? NaN) / totalFen;
  let [firms, hhi] = [0, 0];
  for (let firm = 0; firm < splitFen.length; firm++) {
    const share = shareOf(firm);
    if (Number.isNaN(share)) continue;
    firms++;
    hhi += (share * 100) ** 2;
  }
  const leading = largest(splitFen, 10).map(shareOf);
  return { firms, top5: sum(leading.slice(0, 5)), top10: sum(leading), hhi: Math.round(hhi) };
}

export function winBasisOf({ wins }: Market) {
  let [notices, priced, last, lastPriced] = [0, 0, -1, -1];
  for (let win = 0; win < wins.at.length; win++) {
    const at = wins.at[win] ?? 0;
    if (at !== last) notices++;
    last = at;
    if (at === lastPriced || Number.isNaN(wins.fen[win])) continue;
    priced++;
    lastPriced = at;
  }
  return { notices, withoutAmount: notices - priced };
}
