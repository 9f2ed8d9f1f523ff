import { shanghaiDay, type DealSide, type OrganisationRef } from '@tw/contract';
import { grouped } from '@tw/server-notices';
import { countedWinners, inRole, regionOf, type Dossier, type DossierNotice } from './dossier';

/** One counted win, with the organisations on each of its sides. */
export interface Deal extends Record<DealSide, OrganisationRef[]> {
  notice: DossierNotice;
  fen: number | null;
  month: string | null;
  region: string | null;
  industry: string | null;
}

function dealsIn(notice: DossierNotice, project: DossierNotice[]): Deal[] {
  // A result often leaves out the owner or the agent whom the call for bids named.
  const named = (role: DealSide) =>
    [notice, ...project].map((one) => inRole(one, role)).find(({ length }) => length > 0) ?? [];
  const offers = [...grouped(countedWinners(notice), ({ offer }) => offer).values()];
  const wins: Pick<Deal, 'winner' | 'fen'>[] = offers.map((winner) => ({
    winner,
    fen: winner[0].countedFen,
  }));
  if (wins.length === 0 && notice.countedAwardFen !== null)
    wins.push({ winner: [], fen: notice.countedAwardFen });

  return wins.map((win) => ({
    ...win,
    notice,
    owner: named('owner'),
    agent: named('agent'),
    month: notice.publishedAt === null ? null : shanghaiDay(notice.publishedAt).slice(0, 7),
    region: regionOf(notice),
    industry: notice.industry,
  }));
}

export const dealsOf = ({ id, projects }: Dossier, side: DealSide) =>
  projects
    .flatMap((project) => project.flatMap((notice) => dealsIn(notice, project)))
    .filter((deal) => deal[side].some((party) => party.id === id));

export const counterpartsIn = (deal: Deal, side: DealSide) =>
  side === 'winner' ? deal.owner : deal.winner;
