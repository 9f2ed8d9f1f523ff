import type { OpeningTally } from '@tw/contract-bid-desk';
import { asksOfKey, judge, type Ask, type Holdings } from '@tw/matching';
import { certificatesOf, grouped, nameCertificate, sumOf, type Holding } from '@tw/vocabulary';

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

const askedBy = (lots: Ask[]) => lots.flatMap(({ demand }) => certificatesOf(demand));

/** Each certificate and grade that some notice asks for. One with no grade stands only where none has. */
function askedIn(calls: Ask[][]): Holding[] {
  const wanted = calls.flatMap(askedBy);
  const graded = new Set(wanted.filter(({ grade }) => grade).map(({ name }) => name));
  return [...grouped(wanted, nameCertificate).values()]
    .map(([{ name, subtype, grade }]) => ({ name, subtype, grade, expiresOn: null, known: true }))
    .filter(({ name, grade }) => grade ?? !graded.has(name));
}

/** The calls that the company's certificates meet today, and those that each further one would add. */
export function openingsAmong(calls: PastCall[], holdings: Holdings, now: number) {
  const byDemand = grouped(calls, ({ demand }) => demand);
  const alike = [...byDemand].map(([key, same]) => ({ lots: asksOfKey(key), same }));
  const isMet = (lots: Ask[], held: Holding[]) =>
    judge(lots, { ...holdings, held }, now).verdict === 'eligible';
  const closed = alike.filter(({ lots }) => !isMet(lots, holdings.held));

  const openings = askedIn(closed.map(({ lots }) => lots)).map((added) => ({
    name: added.name,
    subtype: added.subtype,
    grade: added.grade,
    calls: closed
      // Cheap, and true of few: only a demand to which it speaks is judged with all the rest.
      .filter(
        ({ lots }) =>
          added.name.endsWith('综合资质') || askedBy(lots).some(({ name }) => name === added.name),
      )
      .filter(({ lots }) => isMet(lots, [...holdings.held, added]))
      .flatMap(({ same }) => same),
  }));
  return {
    eligible: alike.filter(({ lots }) => isMet(lots, holdings.held)).flatMap(({ same }) => same),
    openings: openings.filter(({ calls: opened }) => opened.length > 0),
  };
}
