import type { Billing } from '@tw/server-billing';
import { accountClosed, accountCreated, type Identity } from '@tw/server-identity';
import type { Messaging } from '@tw/server-messaging';
import { every, on, type Platform, type ServerModule } from '@tw/server-platform';
import { dayMs, hourMs } from '@tw/vocabulary';
import { createLevelsRepository } from './levels/levels.repository';
import { membershipMigrations } from './membership.migrations';
import { holdingsIn } from './office/holdings';
import { levelRoutes } from './office/levels.routes';
import { memberRoutes } from './office/members.routes';
import { createGrantsRepository } from './periods/grants.repository';
import { createPeriods } from './periods/periods';
import { sendReminders } from './periods/reminders';
import { createTrials } from './periods/trial';
import { createQuotas } from './quotas/quotas';
import { createLevelGoods } from './sales/level-goods';
import { purchaseRoutes } from './sales/purchase.routes';
import { viewerRoutes } from './viewers/viewer.routes';
import { createViewers } from './viewers/viewers';

interface Dependencies {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  billing: Billing;
}

export function createMembership({ platform, messaging, identity, billing }: Dependencies) {
  const levels = createLevelsRepository(platform.tables());
  const grants = createGrantsRepository(platform.tables());
  const periods = createPeriods(platform, grants, levels);
  const viewers = createViewers({ clock: platform.clock, identity, levels, grants });
  const quotas = createQuotas({ platform, viewers });
  const trials = createTrials({ platform, identity, levels, periods });

  const module: ServerModule = {
    migrations: membershipMigrations,
    routes: [
      ...viewerRoutes({ viewers, periods, quotas }),
      ...purchaseRoutes({ platform, billing, levels, periods }),
      ...levelRoutes({ platform, levels, trials }),
      ...memberRoutes({ platform, messaging, identity, levels, grants, periods }),
    ],
    jobs: [
      on(accountCreated, 'membership.give-trial', trials.give),
      on(accountClosed, 'membership.erase', async ({ userId }) => {
        await grants.erase(userId);
        await quotas.erase(userId);
      }),
      every(hourMs, 'membership.remind', () =>
        sendReminders({ platform, messaging, identity, grants }),
      ),
      every(dayMs, 'membership.remove-past-quotas', quotas.removePastDays),
      every(dayMs, 'membership.remove-old-trial-claims', trials.removeOldClaims),
    ],
    async prepare() {
      for (const brand of platform.brands.ids) {
        await levels.seed(brand);
        // A wrong trial setting stops the start, rather than the first sign-up.
        await trials.checkSettings(brand);
      }
    },
  };

  return {
    ...module,
    ...viewers,
    levels: levels.of,
    grant: periods.grant,
    holdingsIn: (brand: string) => holdingsIn(grants, platform.clock, brand),
    take: quotas.take,
    giveBack: quotas.giveBack,
    takeFullNotice: quotas.takeFullNotice,
    usage: quotas.usage,
    goods: createLevelGoods(levels, periods),
    personalData: async (userId: number) => ({ memberships: await periods.of(userId) }),
  };
}

export type Membership = ReturnType<typeof createMembership>;
