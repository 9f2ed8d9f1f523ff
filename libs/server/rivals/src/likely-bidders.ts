import type { LikelyBidder } from '@tw/contract-bid-desk';
import type { IsOwn } from '@tw/server-notices';
import { sumOf } from '@tw/vocabulary';
import { pastNoticeOf, projectsIn, type Bid, type Subject } from './contest';
import type { Market } from './market';
import { weighFirms, type Signals } from './signals';
import { isSameWork, isShown } from './trade';

/** Fitted by tools/checks/bidders.ts. */
const weights: Signals = {
  activity: 1.09,
  owner: 0.82,
  work: 0.88,
  industry: 0.35,
  county: 0.29,
  companyInCounty: 0.8,
  company: 0.33,
  name: 0.3,
  namedHere: 0.36,
  namedElsewhere: -0.64,
};
const signalNames = Object.keys(weights) as (keyof Signals)[];
const mostBidders = 10;

/** The likeliest first, of the firms that are known to do such work. `isOwn` leaves out the member's company. */
export function likelyBidders(
  tender: Subject,
  market: Market,
  isOwn: IsOwn = null,
): LikelyBidder[] {
  const { weighed, inCounty } = weighFirms(tender, market);
  const sameWork = new Set(market.contests.filter((past) => isSameWork(tender, past)));
  const ranked = weighed
    .map((one) => ({ ...one, score: sumOf(signalNames, (of) => weights[of] * one.signals[of]) }))
    .sort((a, b) => b.score - a.score);

  const named: LikelyBidder[] = [];
  for (const { firm, signals } of ranked) {
    if (named.length === mostBidders) break;
    const { name, contests } = firm;
    const alike = contests.filter((past) => sameWork.has(past));
    if (!isShown(name, tender, alike) || isOwn?.(name)) continue;
    const projectsAs = (as: Bid['role']) =>
      projectsIn(
        contests.filter(({ bids }) => bids.some((bid) => bid.firm === name && bid.role === as)),
      );
    named.push({
      name,
      projects: {
        all: projectsIn(contests),
        listed: projectsAs('candidate'),
        won: projectsAs('winner'),
        sameOwner: projectsIn(contests.filter(({ sameOwner }) => sameOwner)),
        sameCounty: projectsIn(contests.filter(inCounty)),
        sameWork: projectsIn(alike),
      },
      local: signals.namedHere > 0,
      notices: contests
        .toSorted((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0))
        .map((past) => ({ ...pastNoticeOf(past), sameWork: sameWork.has(past) })),
    });
  }
  return named;
}
