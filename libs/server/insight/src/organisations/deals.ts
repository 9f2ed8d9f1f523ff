import type { DealSide } from '@tw/contract-insight';
import { grouped, shanghaiDay } from '@tw/vocabulary';
import {
  countedWinners,
  inRole,
  names,
  type Dossier,
  type DossierNotice,
  type Party,
} from './dossier';

/** One counted win, with the organisations on each of its sides. */
export interface Deal extends Record<DealSide, Party[]> {
  notice: DossierNotice;
  fen: number | null;
  month: string | null;
  region: string | null;
  industry: string | null;
}

function winsIn(notice: DossierNotice): Pick<Deal, 'winner' | 'fen'>[] {
  const offers = [...grouped(countedWinners(notice), ({ offer }) => offer).values()];
  if (offers.length > 0) return offers.map((winner) => ({ winner, fen: winner[0].countedFen }));
  return notice.countedAwardFen === null ? [] : [{ winner: [], fen: notice.countedAwardFen }];
}

function dealsIn(notice: DossierNotice, project: DossierNotice[]): Deal[] {
  // A result often leaves out the owner or the agent whom the call for bids named.
  function named(role: DealSide) {
    const namesOne = ({ parties }: DossierNotice) => parties.some((party) => party.role === role);
    return inRole(namesOne(notice) ? notice : (project.find(namesOne) ?? notice), role);
  }
  return winsIn(notice).map(({ winner, fen }) => ({
    winner,
    fen,
    notice,
    owner: named('owner'),
    agent: named('agent'),
    month: notice.publishedAt === null ? null : shanghaiDay(notice.publishedAt).slice(0, 7),
    region: notice.region,
    industry: notice.industry,
  }));
}

export const dealsOf = ({ id, projects }: Dossier, side: DealSide) =>
  projects
    .filter((project) => project.some((notice) => names(notice, id, side)))
    .flatMap((project) => project.flatMap((notice) => dealsIn(notice, project)))
    .filter((deal) => deal[side].some((party) => party.id === id));

export const counterpartsIn = (deal: Deal, side: DealSide) =>
  side === 'winner' ? deal.owner : deal.winner;
