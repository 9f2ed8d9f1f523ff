import type { MarketOrder } from '@tw/contract-insight';
import { sum } from '@tw/vocabulary';
import { orNull, plus } from '../blocks/figures';
import { largest } from '../blocks/order-statistics';
import type { Market, Wins } from './market';
import { Tallies, tally } from './tally';

export type NamesOf = (organisationIds: number[]) => Promise<Map<number, string>>;

/** A figure for each organisation, by its id. One with no figure has no rank. */
interface Ranking<Row> {
  figures: Float64Array;
  /** The other columns are worked out for the leaders alone. */
  rowsOf: (organisationIds: number[]) => Row[];
}

const byName = new Intl.Collator('zh').compare;

/** Equal figures share a rank. */
export async function rank<Row>({ figures, rowsOf }: Ranking<Row>, top: number, namesOf: NamesOf) {
  const ids = largest(figures, top);
  const names = await namesOf(ids);
  const leading = ids.map((id) => figures[id]);
  return rowsOf(ids)
    .map((row, at) => ({
      ...row,
      name: names.get(ids[at] ?? 0) ?? '',
      rank: leading.indexOf(leading[at]) + 1,
    }))
    .sort((a, b) => a.rank - b.rank || byName(a.name, b.name));
}

/** For each organisation, its place among at most 127 leaders, or -1. */
function placesOf(leaders: number[], organisations: number) {
  const places = new Int8Array(organisations).fill(-1);
  leaders.forEach((id, place) => (places[id] = place));
  return places;
}

const unknownForEach = ({ scratch, organisations }: Market) =>
  scratch.take(Float64Array, organisations).fill(NaN);

function projectsOfEach(market: Market, named: Int32Array) {
  const { ids, columns } = market;
  const projects = unknownForEach(market);
  const lastProject = market.scratch.take(Int32Array, market.organisations);
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    const organisation = named[id] ?? 0;
    const project = columns.projectId[id] ?? 0;
    if (lastProject[organisation] === project) continue;
    projects[organisation] = (projects[organisation] || 0) + 1;
    lastProject[organisation] = project;
  }
  return projects;
}

function awardsOfEach(market: Market, named: Int32Array) {
  const fen = unknownForEach(market);
  for (let at = 0; at < market.ids.length; at++) {
    const id = market.ids[at] ?? 0;
    const organisation = named[id] ?? 0;
    fen[organisation] = plus(fen[organisation], market.awardAt(id));
  }
  return fen;
}

function tallyLeaders(market: Market, named: Int32Array, leaders: number[]) {
  const places = placesOf(leaders, market.organisations);
  const theirs: number[] = [];
  for (let at = 0; at < market.ids.length; at++) {
    const id = market.ids[at] ?? 0;
    if ((places[named[id] ?? 0] ?? -1) >= 0) theirs.push(id);
  }
  const tallies = new Tallies(leaders.length, ({ ids }, groups) =>
    ids.forEach((id, at) => (groups[at] = places[named[id] ?? 0] ?? -1)),
  );
  tally(market, new Int32Array(theirs), tallies);
  return leaders.map((_, place) => tallies.of(place));
}

export function partiesOf(market: Market, role: 'owner' | 'agent', by: MarketOrder) {
  const named = market.columns[role];
  const figures = (by === 'amount' ? awardsOfEach : projectsOfEach)(market, named);
  // The notices that name none are counted under 0.
  figures[0] = NaN;
  return { figures, rowsOf: (leaders: number[]) => tallyLeaders(market, named, leaders) };
}

function winsOfEach(market: Market, { size, organisationId }: Wins) {
  const counts = unknownForEach(market);
  for (let win = 0; win < size; win++) {
    const firm = organisationId[win] ?? 0;
    counts[firm] = (counts[firm] || 0) + 1;
  }
  return counts;
}

/** A consortium's amount is split evenly among its members. */
function splitAmong(market: Market, { size, organisationId, members, fen }: Wins) {
  const splitFen = unknownForEach(market);
  for (let win = 0; win < size; win++) {
    const firm = organisationId[win] ?? 0;
    splitFen[firm] = plus(splitFen[firm], (fen[win] ?? NaN) / (members[win] ?? 1));
  }
  let totalFen = 0;
  for (let firm = 0; firm < splitFen.length; firm++) {
    const rounded = Math.round(splitFen[firm] ?? NaN);
    splitFen[firm] = rounded;
    totalFen += rounded || 0;
  }
  return { splitFen, totalFen };
}

function recordsOf(wins: Wins, organisations: number, leaders: number[]) {
  const places = placesOf(leaders, organisations);
  const records = leaders.map((id) => ({ id, wins: 0, consortiumWins: 0, awardFen: NaN }));
  for (let win = 0; win < wins.size; win++) {
    const place = places[wins.organisationId[win] ?? 0] ?? -1;
    const record = place < 0 ? undefined : records[place];
    if (!record) continue;
    record.wins++;
    record.consortiumWins += Number(wins.members[win] !== 1);
    record.awardFen = plus(record.awardFen, wins.fen[win]);
  }
  return records;
}

export function winnersOf(market: Market, wins: Wins, by: MarketOrder) {
  const { splitFen, totalFen } = splitAmong(market, wins);
  return {
    figures: by === 'amount' ? splitFen : winsOfEach(market, wins),
    rowsOf: (leaders: number[]) =>
      recordsOf(wins, market.organisations, leaders).map(({ id, awardFen, ...counts }) => ({
        ...counts,
        awardFen: orNull(awardFen),
        splitFen: orNull(splitFen[id]),
        share: orNull((splitFen[id] ?? NaN) / totalFen),
      })),
    splitFen,
    totalFen,
  };
}

export function concentrationOf({ splitFen, totalFen }: ReturnType<typeof winnersOf>) {
  if (totalFen === 0) return null;
  const shareOf = (firm: number) => (splitFen[firm] ?? NaN) / totalFen;
  let firms = 0;
  let hhi = 0;
  for (let firm = 0; firm < splitFen.length; firm++) {
    const share = shareOf(firm);
    if (Number.isNaN(share)) continue;
    firms++;
    hhi += share * 100 * (share * 100);
  }
  const leading = largest(splitFen, 10).map(shareOf);
  return { firms, top5: sum(leading.slice(0, 5)), top10: sum(leading), hhi: Math.round(hhi) };
}

export function winBasisOf({ size, noticeId, fen }: Wins) {
  let notices = 0;
  let priced = 0;
  for (let win = 0, last = 0, lastPriced = 0; win < size; win++) {
    const id = noticeId[win] ?? 0;
    if (id !== last) notices++;
    last = id;
    if (id === lastPriced || Number.isNaN(fen[win])) continue;
    priced++;
    lastPriced = id;
  }
  return { notices, withoutAmount: notices - priced };
}
