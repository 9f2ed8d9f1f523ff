import { addTo, grouped, sum, sumOf } from '@tw/vocabulary';
import type { Contest } from './contest';
import { letterPairs } from './likeness';

/** A longer list is a roll of approved suppliers, and says nothing of who meets whom. */
const mostInOneContest = 30;

interface Appearance {
  name: string;
  contest: Contest;
  /** The contest's place in the market. */
  at: number;
  listed: boolean;
}

export interface Firm {
  name: string;
  words: number[];
  /** Every list and award that names it. */
  contests: Contest[];
  /** Those that are weighed, with what each counts for. */
  entries: { contest: Contest; at: number; weight: number }[];
  activity: number;
  /** The firms that it bid beside, as shares that add up to 1. */
  company: { other: Firm; share: number }[];
}

/** A firm's part in a project counts by its lists, else by its awards. Many lots count as their root. */
const entriesOf = (appearances: Appearance[]) =>
  [...grouped(appearances, ({ contest }) => contest.projectId).values()].flatMap((own) => {
    const counted = own.some(({ listed }) => listed) ? own.filter(({ listed }) => listed) : own;
    return counted.map(({ contest, at }) => ({ contest, at, weight: counted.length ** -0.5 }));
  });

function noteCompany(firms: Firm[]) {
  const present = grouped(
    firms.flatMap((firm) => firm.entries.map(({ at, weight }) => ({ firm, at, weight }))),
    ({ at }) => at,
  );
  for (const firm of firms) {
    const met = new Map<Firm, number>();
    for (const { at, weight } of firm.entries) {
      const all = present.get(at) ?? [];
      if (all.length > mostInOneContest) continue;
      for (const other of all)
        if (other.firm !== firm) addTo(met, other.firm, weight * other.weight);
    }
    const whole = sum(met.values());
    firm.company = [...met].map(([other, weight]) => ({ other, share: weight / whole }));
  }
}

/** Everyone who bid in these contests. */
export function firmsIn(contests: readonly Contest[]): Firm[] {
  const appearances = contests.flatMap((contest, at) =>
    [...grouped(contest.bids, ({ firm }) => firm)].map(([name, bids]) => ({
      name,
      contest,
      at,
      listed: bids.some(({ role }) => role === 'candidate'),
    })),
  );
  const firms = [...grouped(appearances, ({ name }) => name)].map(([name, own]): Firm => {
    const entries = entriesOf(own);
    const activity = sumOf(entries, ({ weight }) => weight);
    const named = own.map(({ contest }) => contest);
    return { name, words: letterPairs(name), contests: named, entries, activity, company: [] };
  });
  noteCompany(firms);
  return firms;
}
