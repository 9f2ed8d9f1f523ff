import type { UpToSearch } from '@tw/server-search';
import { createCensusReader } from './blocks/census';
import { createDeriving } from './blocks/deriving';
import { forecastRoutes } from './forecasts/forecasts.routes';
import { insightMigrations } from './insight.migrations';
import { marketRoutes } from './market/market.routes';
import { createMarkets } from './market/markets';
import { createDirectory } from './organisations/directory';
import { createFirms } from './organisations/firms';
import { organisationRoutes } from './organisations/organisations.routes';
import { createPortraits } from './organisations/portraits';
import { createProfiles } from './organisations/profiles';

export function createInsight(lower: UpToSearch) {
  const { platform, notices, search } = lower;
  const census = createCensusReader(platform.tables(), notices);
  const profiles = createProfiles(platform, notices, census.read);
  const directory = createDirectory(notices, census.read);
  const markets = createMarkets(lower, census.read);
  const deriving = createDeriving(lower);
  return {
    migrations: insightMigrations,
    routes: [
      ...organisationRoutes(lower, directory, profiles),
      ...marketRoutes(markets, search),
      ...forecastRoutes(lower),
    ],
    jobs: deriving.jobs,

    preload: census.preload,
    derive: deriving.derive,
    /** For a command, which cannot count on a worker. */
    async profileNamed(name: string) {
      await deriving.noteNow();
      return profiles.named(name);
    },
    firms: createFirms(platform, notices, directory, profiles),
    profileFor: profiles.seenBy,
    portraitFor: createPortraits(profiles, notices),
    marketFor: markets.analyse,
  };
}

export type Insight = ReturnType<typeof createInsight>;
