import { getNoticeFit, listOpenings } from '@tw/contract-bid-desk';
import { accountClosed } from '@tw/server-identity';
import { every, on, route } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { hourMs } from '@tw/vocabulary';
import { eligibilityMigrations } from './eligibility.migrations';
import { noticeFitOf, type FitSources } from './notice-fit';
import { createPastYear } from './past-year';
import { remindOfExpiries } from './standing/reminders';
import { standingRoutes } from './standing/standing.routes';
import { createStandings } from './standing/standings';

export function createEligibility(dependencies: UpToSearch & FitSources) {
  const { platform, notices } = dependencies;
  const pastYear = createPastYear(dependencies);
  const standings = createStandings(platform);
  notices.takeStandingsFrom(standings.of);
  return {
    migrations: eligibilityMigrations,
    routes: [
      ...standingRoutes(dependencies, standings),
      route(getNoticeFit, ({ viewer, input }) =>
        noticeFitOf(dependencies, viewer, input.id, platform.clock.now()),
      ),
      route(listOpenings, ({ viewer, input }) => pastYear(viewer, input)),
    ],
    jobs: [
      every(6 * hourMs, 'eligibility.remind', () => remindOfExpiries(dependencies, standings)),
      on(accountClosed, 'eligibility.erase', ({ userId }) => standings.erase(userId)),
    ],

    /** By the main account's id, whatever its level. */
    changeStanding: standings.change,
    /** A sub-account has none of its own: the standing is in its main account's data. */
    personalData: standings.of,
  };
}

export type Eligibility = ReturnType<typeof createEligibility>;
