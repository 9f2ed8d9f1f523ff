import { getPhoneConfig } from '@tw/contract';
import type { Billing } from '@tw/server-billing';
import { accountClosed, type Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Notices } from '@tw/server-notices';
import type { Messaging } from '@tw/server-messaging';
import { on, route, type Platform, type ServerModule } from '@tw/server-platform';
import type { Subscriptions } from '@tw/server-subscriptions';
import type { Search } from '@tw/server-search';
import { createBuyPoints } from './buy-points/buy-points';
import { dashboardRoutes } from './dashboard/dashboard.routes';
import { createDictionaries } from './dictionaries/dictionaries';
import { myDataRoute, type PersonalDataHolder } from './members/my-data.routes';
import { userInfoRoutes } from './members/user-info.routes';
import { createMenus } from './menus/menus';
import { overviewRoute } from './office/overview.routes';
import { systemRoutes } from './office/system.routes';
import { portalMigrations } from './portal.migrations';
import { siteRoutes } from './site/site.routes';

interface Dependencies extends Record<
  'exports' | 'openApi' | 'reports' | 'bidDesk' | 'services',
  PersonalDataHolder
> {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  billing: Billing;
  membership: Membership;
  notices: Notices;
  search: Search;
  subscriptions: Subscriptions;
}

export function createPortal({
  platform,
  messaging,
  identity,
  billing,
  membership,
  notices,
  search,
  subscriptions,
  exports,
  openApi,
  reports,
  bidDesk,
  services,
}: Dependencies) {
  const menus = createMenus(platform, identity);
  const dictionaries = createDictionaries(platform);
  const buyPoints = createBuyPoints(platform);
  const holders = {
    account: identity,
    membership,
    billing,
    subscriptions,
    notices,
    search,
    exports,
    openApi,
    reports,
    bidDesk,
    services,
    messaging,
    usage: buyPoints,
  };

  const module: ServerModule = {
    migrations: portalMigrations,
    routes: [
      route(getPhoneConfig, ({ brand }) => ({
        ...brand,
        demo: platform.demo,
        now: platform.clock.now(),
      })),
      ...userInfoRoutes({ identity, billing, membership }),
      myDataRoute(platform, holders),
      ...siteRoutes({ platform, identity, membership }),
      ...dashboardRoutes({ platform, notices, search, subscriptions }),
      overviewRoute({ platform, messaging, identity, billing, membership, notices }),
      ...systemRoutes(platform, identity),
      ...menus.routes,
      ...dictionaries.routes,
      ...buyPoints.routes,
    ],
    jobs: [
      ...buyPoints.jobs,
      on(accountClosed, 'portal.erase', ({ userId }) => buyPoints.erase(userId)),
    ],
    prepare: () =>
      platform.exclusively('portal.seed', async () => {
        await menus.seed();
        await dictionaries.seed();
      }),
  };
  return module;
}
