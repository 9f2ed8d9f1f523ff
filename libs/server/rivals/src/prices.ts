import { leastForSpread, type PriceComparison } from '@tw/contract-bid-desk';
import { grouped, median, quantile, sumOf } from '@tw/vocabulary';
import { pastNoticeOf, type Bid, type Contest, type Subject } from './contest';
import { workOf } from './likeness';
import type { Market } from './market';

const sampleSize = 30;
/** Outside these shares the two amounts are seldom for the same work, or in the same unit. */
const credible = { againstBudget: [0.5, 1.2], againstOtherBids: [0.5, 2] } as const;

interface Offer extends Omit<Bid, 'firm'> {
  contest: Contest;
  firms: string[];
}

const offersIn = (project: Contest[], role: Bid['role']): Offer[] =>
  project.flatMap((contest) => {
    const bids = contest.bids.filter((bid) => bid.role === role);
    return [...grouped(bids, ({ offer }) => offer).values()].map((members) => ({
      ...members[0],
      contest,
      firms: members.map(({ firm }) => firm),
    }));
  });

/** With several lots, some may still be open, so the project's budget is no yardstick. */
function againstBudget(project: Contest[]) {
  const [win, ...others] = offersIn(project, 'winner');
  if (!win || win.lot !== null || others.length > 0) return [];
  return { contest: win.contest, priceFen: win.priceFen, yardstickFen: win.contest.budgetFen };
}

/** The winner's list is the one that holds it at the winning price. One lot stands for its project. */
function againstOtherBids(project: Contest[]) {
  const listed = offersIn(project, 'candidate').filter(({ priceFen }) => priceFen);
  for (const { contest, firms, priceFen } of offersIn(project, 'winner')) {
    const own = listed.find(
      (offer) => offer.priceFen === priceFen && offer.firms.some((firm) => firms.includes(firm)),
    );
    const others = listed.filter(
      (offer) => offer !== own && offer.contest === own?.contest && offer.lot === own.lot,
    );
    const total = sumOf(others, (offer) => offer.priceFen ?? 0);
    if (total) return { contest, priceFen, yardstickFen: Math.round(total / others.length) };
  }
  return [];
}

/** Where a kind of work is only assumed, another industry tells against it. */
function isComparable(a: Subject, b: Subject) {
  const isAssumed = !a.workType || !b.workType;
  const differs = a.industry !== null && b.industry !== null && a.industry !== b.industry;
  return workOf(a) === workOf(b) && !(isAssumed && differs);
}

const spreadOf = (shares: number[]) => ({
  lowest: quantile(shares, 0),
  lowerQuartile: quantile(shares, 0.25),
  median: median(shares),
  upperQuartile: quantile(shares, 0.75),
  highest: quantile(shares, 1),
});

/** Winning prices of the same kind of work, from the projects most alike in title, owner, county and industry. */
export function pricesAround(tender: Subject, { contests, counties, compareTitles }: Market) {
  const titles = compareTitles(tender);
  const county = counties.of(tender);
  const likeness = (contest: Contest) =>
    (titles.get(contest) ?? 0) +
    0.1 * Number(contest.sameOwner) +
    0.1 * Number(county !== null && counties.of(contest) === county) +
    0.1 * Number(tender.industry !== null && contest.industry === tender.industry);
  const projects = [...grouped(contests, ({ projectId }) => projectId).values()];

  function compare(way: keyof typeof credible): PriceComparison {
    const [least, most] = credible[way];
    const sample = projects
      .flatMap({ againstBudget, againstOtherBids }[way])
      .filter(({ contest }) => isComparable(contest, tender))
      .flatMap(({ contest, priceFen, yardstickFen }) =>
        priceFen && yardstickFen
          ? { contest, priceFen, yardstickFen, share: priceFen / yardstickFen }
          : [],
      )
      .filter(({ share }) => share >= least && share <= most)
      .sort((a, b) => likeness(b.contest) - likeness(a.contest))
      .slice(0, sampleSize);
    return {
      spread: sample.length < leastForSpread ? null : spreadOf(sample.map(({ share }) => share)),
      projects: sample.map(({ contest, priceFen, yardstickFen }) => ({
        ...pastNoticeOf(contest),
        priceFen,
        yardstickFen,
      })),
    };
  }

  return { againstBudget: compare('againstBudget'), againstOtherBids: compare('againstOtherBids') };
}
