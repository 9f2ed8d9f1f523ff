import type { UpToBilling } from '@tw/server-billing';
import { accountClosed, accountCreated } from '@tw/server-identity';
import { every, on } from '@tw/server-platform';
import { dayMs, hourMs } from '@tw/vocabulary';
import { membershipMigrations } from './membership.migrations';
import { holdingsIn } from './office/holdings';
import { levelRoutes } from './office/levels.routes';
import { memberRoutes } from './office/members.routes';
import { createParts } from './parts';
import { sendReminders } from './periods/reminders';
import { createTrials } from './periods/trial';
import { createQuotas } from './quotas/quotas';
import { createLevelGoods } from './sales/level-goods';
import { purchaseRoutes } from './sales/purchase.routes';
import { viewerRoutes } from './viewers/viewer.routes';
import { createViewers } from './viewers/viewers';

export function createMembership(lower: UpToBilling) {
  const parts = createParts(lower);
  const { platform, levels, grants, periods } = parts;
  const viewers = createViewers(parts);
  const quotas = createQuotas({ platform, viewers });
  const trials = createTrials(parts);

  return {
    migrations: membershipMigrations,
    routes: [
      ...viewerRoutes(parts, viewers, quotas),
      ...purchaseRoutes(parts),
      ...levelRoutes(parts, trials),
      ...memberRoutes(parts),
    ],
    jobs: [
      on(accountCreated, 'membership.give-trial', trials.give),
      on(accountClosed, 'membership.erase', async ({ userId }) => {
        await grants.erase(userId);
        await quotas.erase(userId);
      }),
      every(hourMs, 'membership.remind', () => sendReminders(parts)),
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
export type UpToMembership = UpToBilling & { membership: Membership };
