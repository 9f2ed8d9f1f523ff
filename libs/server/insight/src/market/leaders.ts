import type { MarketOrder, MarketWinner } from '@tw/contract';
import type { MarketNotice } from './market-notice';
import { groupBy, sumKnown, tally } from './tally';

const byName = new Intl.Collator('zh').compare;

/** Equal figures share a rank, and a row with no figure has none. */
function rank<Row extends { name: string }>(
  rows: Row[],
  figureOf: (row: Row) => number | null,
  top: number,
) {
  const leading = rows
    .filter((row) => figureOf(row) !== null)
    .sort((a, b) => (figureOf(b) ?? 0) - (figureOf(a) ?? 0) || byName(a.name, b.name))
    .slice(0, top);
  const figures = leading.map(figureOf);
  return leading.map((row) => ({ ...row, rank: figures.indexOf(figureOf(row)) + 1 }));
}

export function rankParties(
  notices: MarketNotice[],
  role: 'owner' | 'agent',
  by: MarketOrder,
  top: number,
) {
  const rows = [...groupBy(notices, (notice) => notice[role]?.organisationId).values()].flatMap(
    (group) => {
      const party = group[0][role];
      return party ? { name: party.name, ...tally(group) } : [];
    },
  );
  return rank(rows, (row) => (by === 'amount' ? row.awardFen : row.projects), top);
}

export function winnersOf(notices: MarketNotice[]): MarketWinner[] {
  const firms = groupBy(
    notices.flatMap(({ wins }) => wins),
    ({ organisationId }) => organisationId,
  );
  const rows = [...firms.values()].map((wins) => {
    const split = sumKnown(wins.map(({ fen, members }) => (fen === null ? null : fen / members)));
    return {
      name: wins[0].name,
      wins: wins.length,
      consortiumWins: wins.filter(({ members }) => members > 1).length,
      awardFen: sumKnown(wins.map(({ fen }) => fen)),
      splitFen: split === null ? null : Math.round(split),
    };
  });
  const totalFen = sumKnown(rows.map(({ splitFen }) => splitFen));
  return rows.map((row) => ({
    ...row,
    share: totalFen && row.splitFen !== null ? row.splitFen / totalFen : null,
  }));
}

export const rankWinners = (winners: MarketWinner[], by: MarketOrder, top: number) =>
  rank(winners, (row) => (by === 'amount' ? row.splitFen : row.wins), top);

export function concentrationOf(winners: MarketWinner[]) {
  const shares = winners.flatMap(({ share }) => share ?? []).sort((a, b) => b - a);
  if (shares.length === 0) return null;
  const sum = (values: number[]) => sumKnown(values) ?? 0;
  return {
    firms: shares.length,
    top5: sum(shares.slice(0, 5)),
    top10: sum(shares.slice(0, 10)),
    hhi: Math.round(sum(shares.map((share) => (share * 100) ** 2))),
  };
}

export function winBasisOf(notices: MarketNotice[]) {
  const won = notices.filter(({ wins }) => wins.length > 0);
  return {
    notices: won.length,
    withoutAmount: won.filter(({ wins }) => wins.every(({ fen }) => fen === null)).length,
  };
}
