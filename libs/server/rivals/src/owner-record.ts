import type { OwnerRecord } from '@tw/contract-bid-desk';
import { grouped } from '@tw/vocabulary';
import { projectsIn, type Contest } from './contest';

const leastProjects = 5;
const mostFirms = 5;

/** How often an owner's work goes to the same firms. The lots of one project are no repeat. */
export function ownerRecordOf(name: string, contests: readonly Contest[]): OwnerRecord {
  const wins = contests
    .filter(({ sameOwner }) => sameOwner)
    .flatMap((contest) =>
      contest.bids.filter(({ role }) => role === 'winner').map(({ firm }) => ({ firm, contest })),
    );
  const winners = [...grouped(wins, ({ firm }) => firm)].map(([firm, own]) => ({
    firm,
    won: own.map(({ contest }) => contest),
  }));
  const repeating = winners.filter(({ won }) => projectsIn(won) > 1);
  const projects = projectsIn(wins.map(({ contest }) => contest));
  return {
    name,
    projects,
    firms: winners.length,
    toRepeatWinners:
      projects < leastProjects ? null : projectsIn(repeating.flatMap(({ won }) => won)),
    repeatWinners: repeating
      .map(({ firm, won }) => ({ name: firm, projects: projectsIn(won) }))
      .sort((a, b) => b.projects - a.projects)
      .slice(0, mostFirms),
  };
}
