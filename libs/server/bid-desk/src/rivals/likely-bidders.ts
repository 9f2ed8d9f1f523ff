import { grouped, sumOf, type LikelyBidder } from '@tw/contract';
import type { IsOwn } from '../own-name';
import { pastNoticeOf, projectsIn, type Subject } from './contest';
import { workOf } from './likeness';
import type { Market } from './market';
import { weighFirms, type Signals } from './signals';

/** Fitted by tools/bench/bidder-weights.ts. */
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
const most = { bidders: 10, examples: 3 };

/** The likeliest first. `isOwn` leaves out the member's own company. */
export function likelyBidders(
  tender: Subject,
  market: Market,
  isOwn: IsOwn = null,
): LikelyBidder[] {
  const { weighed, likenessAt, inCounty } = weighFirms(tender, market);
  const ranked = weighed
    .map((one) => ({ ...one, score: sumOf(signalNames, (of) => weights[of] * one.signals[of]) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, most.bidders + 1)
    .filter(({ firm }) => !isOwn?.(firm.name));

  return ranked.slice(0, most.bidders).map(({ firm: { name, entries }, signals }) => {
    const own = entries
      .toSorted((a, b) => likenessAt(b.at) - likenessAt(a.at))
      .map(({ contest }) => contest);
    const won = market.contests.filter(({ bids }) =>
      bids.some(({ firm, role }) => firm === name && role === 'winner'),
    );
    return {
      name,
      projects: {
        all: projectsIn(own),
        won: projectsIn(won),
        sameOwner: projectsIn(own.filter(({ sameOwner }) => sameOwner)),
        sameCounty: projectsIn(own.filter(inCounty)),
        sameWork: projectsIn(own.filter((contest) => workOf(contest) === workOf(tender))),
      },
      local: signals.namedHere > 0,
      examples: [...grouped(own, ({ projectId }) => projectId).values()]
        .slice(0, most.examples)
        .map(([likest]) => pastNoticeOf(likest)),
    };
  });
}
