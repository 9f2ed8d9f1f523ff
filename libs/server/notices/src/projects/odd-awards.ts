import type { Doubt } from '@tw/vocabulary';
import type { Facts } from '../records/notice-record';
import { budgetOf } from '../terms/call-terms';
import { concerned, type Followed } from './aftermath';
import { coversLots } from './lots';
import { callsForBids } from './member';

// Far wider than within one notice: the call may be for many lots, or not be the award's own.
const [leastShare, mostShare] = [1 / 1000, 3];

/** The doubt about a sum awarded that is out of all proportion to the budget of its call. */
export function oddAward({ notice }: Followed, earlier: Followed[]): Doubt | undefined {
  const { awardFen, budgetFen, priceConfirmed } = notice.facts;
  if (awardFen === null || budgetFen !== null || priceConfirmed) return undefined;
  const calls = concerned(notice, earlier).filter((one) => callsForBids(one.notice.kind));
  const covering = calls.filter((call) => coversLots(call.notice.lots, notice.lots));
  const shares = covering.flatMap(({ aftermath }) => {
    const budget = budgetOf(aftermath.terms);
    return budget ? awardFen / budget : [];
  });
  if (shares.length === 0 || shares.some((share) => share >= leastShare && share <= mostShare))
    return undefined;
  return {
    field: 'awardFen',
    lot: null,
    reason: 'budget',
    readings: [{ value: awardFen, words: null }],
  };
}

/** The facts without a sum awarded that the project casts doubt on, nor the prices that make it up. */
export const withoutAward = (facts: Facts, doubt: Doubt): Facts => ({
  ...facts,
  awardFen: null,
  awards: facts.awards.map((award) => ({ ...award, priceFen: null })),
  doubts: [...facts.doubts, doubt],
});
