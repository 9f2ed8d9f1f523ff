import { splitConsortium } from '@tw/notice-reader';
import { organisationKey } from '@tw/server-notices';
import { grouped, sumOf } from '@tw/vocabulary';
import { readJsonLines } from '../json-lines';

export interface CandidateList {
  title: string;
  url: string;
  publishedAt: string;
  candidates: { name: string }[];
}

/** A consortium is its members. */
export const firmsOf = ({ candidates }: CandidateList) => [
  ...new Set(candidates.flatMap(({ name }) => splitConsortium(name)).map(organisationKey)),
];

/** The lists of a JSON Lines file by month, each month with all the lists before it. */
export function monthsOf(file: string) {
  const lists = readJsonLines<CandidateList>(file).sort((a, b) =>
    a.publishedAt.localeCompare(b.publishedAt),
  );
  return [...grouped(lists, ({ publishedAt }) => publishedAt.slice(0, 7))].map(([name, rows]) => ({
    name,
    rows,
    earlier: lists.slice(0, lists.indexOf(rows[0])),
  }));
}

export type Month = ReturnType<typeof monthsOf>[number];

/** How many of a month's candidates are among the names for their list, and among the ten most frequent before. */
export function hitsOf({ rows, earlier }: Month, named: string[][]) {
  const mostFrequent = [...grouped(earlier.flatMap(firmsOf), String).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, 10)
    .map(([firm]) => firm);
  const real = rows.flatMap((row, at) => firmsOf(row).map((firm) => ({ firm, at })));
  return {
    candidates: real.length,
    ours: real.filter(({ firm, at }) => named[at]?.includes(firm)).length,
    baseline: real.filter(({ firm }) => mostFrequent.includes(firm)).length,
  };
}

type Hits = ReturnType<typeof hitsOf>;

export const totalOf = (months: Hits[]): Hits => ({
  candidates: sumOf(months, ({ candidates }) => candidates),
  ours: sumOf(months, ({ ours }) => ours),
  baseline: sumOf(months, ({ baseline }) => baseline),
});

export function describeHits(name: string, { candidates, ours, baseline }: Hits) {
  const share = (hits: number) => `${hits} (${((hits / candidates) * 100).toFixed(1)}%)`;
  return `${name}: of ${candidates} candidates, ${share(ours)} in our ten and ${share(baseline)} in the baseline's: ${(ours / baseline).toFixed(2)} times`;
}
