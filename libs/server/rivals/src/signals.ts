import { sumOf } from '@tw/vocabulary';
import type { Contest, Subject } from './contest';
import type { Firm } from './firms';
import { workLikeness } from './likeness';
import { spreadOver, type Market } from './market';

/** Sums a figure of each contest over those of a firm. */
const totalOf = ({ entries }: Firm, valueOf: (contest: Contest, at: number) => number | boolean) =>
  sumOf(entries, ({ contest, at, weight }) => weight * Number(valueOf(contest, at)));

/** The small `floor` keeps one sighting from deciding. */
const logRatio = (part = 0, whole = 0, floor: number, wholeFloor = floor) =>
  Math.log((part + floor) / (whole + wholeFloor));

/** What speaks for and against each past bidder. docs/rivals.md explains each signal. */
export function weighFirms(tender: Subject, market: Market) {
  const { contests, firms, counties, countyAt, usual } = market;
  const county = counties.of(tender);
  const titles = market.compareTitles(tender);
  const work = contests.map((contest) => workLikeness(tender, contest));
  const likeness = contests.map(
    (contest, at) => ((titles.get(contest) ?? 0) + 0.02) ** 2 * ((work[at] ?? 0) + 0.01),
  );
  const likenessAt = (at: number) => likeness[at] ?? 0;
  const near = spreadOver(firms, (firm) => totalOf(firm, (_, at) => likenessAt(at)));
  const atHome = new Map(
    firms.map((one) => [one, totalOf(one, (_, at) => countyAt[at] === county)]),
  );
  const knowsIndustry = contests.some(({ industry }) => industry && industry === tender.industry);

  const weighed = firms.map((firm) => {
    const { activity, words, company } = firm;
    const home = counties.namedIn(firm.name);
    const sameWork = totalOf(firm, (_, at) => work[at] ?? 0);
    const sameIndustry = totalOf(firm, ({ industry }) => industry === tender.industry);
    const sameCity = totalOf(firm, ({ city }) => !city || !tender.city || city === tender.city);
    const companyAtHome = sumOf(
      company,
      ({ other, share }) => (share * (atHome.get(other) ?? 0)) / other.activity,
    );
    const wordLift = (word: number) => logRatio(near.words.get(word), usual.words.get(word), 0.01);
    const signals = {
      activity: Math.log(sameCity + 0.1 * (activity - sameCity)),
      owner: Math.log1p(totalOf(firm, ({ sameOwner }) => sameOwner)),
      work: logRatio(sameWork, activity, 0.1, 0.3),
      industry: knowsIndustry ? logRatio(sameIndustry, activity, 0.2, 1) : 0,
      county: logRatio(atHome.get(firm), activity, county ? 0.2 : 0.4, 1),
      companyInCounty: county ? Math.log(companyAtHome + 0.1) : 0,
      company: logRatio(near.company.get(firm), activity / usual.whole, 0.0003),
      name: sumOf(words, wordLift) / Math.sqrt(words.length || 1),
      namedHere: Number(home !== null && home === county),
      namedElsewhere: Number(home !== null && home !== county),
    };
    return { firm, signals };
  });
  const inCounty = (contest: Contest) => county !== null && counties.of(contest) === county;
  return { weighed, inCounty };
}

export type Signals = ReturnType<typeof weighFirms>['weighed'][number]['signals'];
