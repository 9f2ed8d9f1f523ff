import { tallyMeasures, winMeasures, winnersNote } from '@tw/charts';
import type { MarketOrder, MarketRankings } from '@tw/contract-insight';
import type { NoticeQuery } from '@tw/vocabulary';
import { ChartPanel } from '../charts';
import { partAddress } from './addresses';

export const rankedRoles = { winner: '中标单位', owner: '业主', agent: '代理机构' };
export type RankedRole = keyof typeof rankedRoles;

interface Props {
  rankings: MarketRankings;
  query: NoticeQuery;
  of: RankedRole;
  by: MarketOrder;
}

export function RankingTable({ rankings, query, of: role, by }: Props) {
  const shared = {
    title: `${rankedRoles[role]}排行`,
    kind: 'bar',
    opensAs: 'table',
    dimension: rankedRoles[role],
    labelOf: ({ rank, name }: { rank: number; name: string }) => `${rank}. ${name}`,
    linkOf: ({ name }: { name: string }) => partAddress(query, { of: role, name }),
  } as const;
  const note = '只反映已收录的公告，数字相同的名次并列。';

  if (role === 'winner') {
    const { split, wins, share, consortiumWins, whole } = winMeasures;
    const [first, second] = by === 'amount' ? [split, wins] : [wins, split];
    return (
      <ChartPanel
        {...shared}
        rows={rankings.winners}
        measures={[first, second, share, consortiumWins, whole]}
        basis={rankings.winBasis}
        note={note + winnersNote}
      />
    );
  }
  const { award, projects, notices, budget } = tallyMeasures;
  const [first, second] = by === 'amount' ? [award, projects] : [projects, award];
  return (
    <ChartPanel
      {...shared}
      rows={role === 'owner' ? rankings.owners : rankings.agents}
      measures={[first, second, budget, notices]}
      basis={rankings.basis}
      note={note}
    />
  );
}
