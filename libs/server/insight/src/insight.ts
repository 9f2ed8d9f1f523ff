import type { Identity } from '@tw/server-identity';
import type { Notices } from '@tw/server-notices';
import type { Platform, ServerModule } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { createCensusReader } from './blocks/census';
import { createDeriving } from './blocks/deriving';
import { forecastRoutes } from './forecasts/forecasts.routes';
import { insightMigrations } from './insight.migrations';
import { marketRoutes } from './market/market.routes';
import { createMarkets } from './market/markets';
import { organisationRoutes } from './organisations/organisations.routes';
import { createPortraits } from './organisations/portraits';
import { createProfiles } from './organisations/profiles';

interface Dependencies {
  platform: Platform;
  identity: Identity;
  notices: Notices;
  search: Search;
}

export function createInsight(lower: Dependencies) {
  const { platform, notices, search } = lower;
  const census = createCensusReader(platform.tables(), notices);
  const parts = { ...lower, census: census.read };
  const profiles = createProfiles(platform, notices, parts.census);
  const markets = createMarkets(parts);
  const deriving = createDeriving(lower);
  const module: ServerModule = {
    migrations: insightMigrations,
    routes: [
      ...organisationRoutes({ ...parts, profiles }),
      ...marketRoutes(markets, search),
      ...forecastRoutes(lower),
    ],
    jobs: deriving.jobs,
  };
  return {
    ...module,
    preload: census.preload,
    derive: deriving.derive,
    /** For a command, which cannot count on a worker. */
    async profileNamed(name: string) {
      await deriving.noteNow();
      return profiles.named(name);
    },
    profileFor: profiles.seenBy,
    portraitFor: createPortraits(profiles, notices),
    marketFor: markets.analyse,
  };
}

export type Insight = ReturnType<typeof createInsight>;
