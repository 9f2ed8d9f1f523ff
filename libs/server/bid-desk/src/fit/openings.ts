import { grouped, sumOf, type HeldQualification, type OpeningTally } from '@tw/contract';
import { demandOfKey, judge, type Demand } from '@tw/matching';

/** A past call for bids that names its qualifications. */
export interface PastCall {
  id: number;
  demand: string;
  /** Null where it is unknown, or counted at another notice. */
  budgetFen: number | null;
}

export const tallyOf = (calls: readonly PastCall[]): OpeningTally => ({
  notices: calls.length,
  budgetFen: sumOf(calls, ({ budgetFen }) => budgetFen ?? 0),
  budgeted: calls.filter(({ budgetFen }) => budgetFen !== null).length,
});

/** Each qualification and grade that some notice asks for. One with no grade stands only where none has. */
function askedIn(demands: Demand[]): HeldQualification[] {
  const wanted = demands.flatMap(({ groups }) => groups.flat());
  const graded = new Set(wanted.filter(({ grade }) => grade).map(({ name }) => name));
  const distinct = new Map(wanted.map((one) => [`${one.name} ${one.grade}`, one]));
  return [...distinct.values()]
    .filter(({ name, grade }) => grade ?? !graded.has(name))
    .map((one) => ({ ...one, expiresOn: null }));
}

/** The calls that the company's qualifications meet today, and those that each further one would add. */
export function openingsAmong(calls: PastCall[], holdings: HeldQualification[], now: number) {
  const byDemand = grouped(calls, ({ demand }) => demand);
  const alike = [...byDemand].map(([key, same]) => ({ demand: demandOfKey(key), same }));
  const isMet = (demand: Demand, held: HeldQualification[]) =>
    judge(demand, held, now).verdict === 'eligible';
  const closed = alike.filter(({ demand }) => !isMet(demand, holdings));

  const openings = askedIn(closed.map(({ demand }) => demand)).map((added) => ({
    name: added.name,
    grade: added.grade,
    calls: closed
      // Cheap, and true of few: only a demand to which it speaks is judged with all the rest.
      .filter(({ demand }) =>
        judge(demand, [added], now)
          .groups.flat()
          .some(({ held }) => held),
      )
      .filter(({ demand }) => isMet(demand, [...holdings, added]))
      .flatMap(({ same }) => same),
  }));
  return {
    eligible: alike.filter(({ demand }) => isMet(demand, holdings)).flatMap(({ same }) => same),
    openings: openings.filter(({ calls: opened }) => opened.length > 0),
  };
}
