import type { Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Notices } from '@tw/server-notices';
import type { Platform, ServerModule } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { marketRoutes } from './market';
import { organisationRoutes } from './organisations/organisations.routes';
import { createProfiles } from './organisations/profiles';

interface Dependencies {
  platform: Platform;
  identity: Identity;
  membership: Membership;
  notices: Notices;
  search: Search;
}

export function createInsight(dependencies: Dependencies) {
  const profiles = createProfiles(dependencies.platform);
  const module: ServerModule = {
    migrations: [],
    routes: [...organisationRoutes(dependencies), ...marketRoutes(dependencies)],
    jobs: [],
  };
  return { ...module, profileNamed: profiles.named, profileFor: profiles.seenBy };
}

export type Insight = ReturnType<typeof createInsight>;
