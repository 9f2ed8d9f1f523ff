import { ownTendersPath } from '@tw/contract';
import type { BidDesk } from '@tw/server-bid-desk';
import type { Billing } from '@tw/server-billing';
import type { Identity } from '@tw/server-identity';
import type { Intake } from '@tw/server-intake';
import type { Membership } from '@tw/server-membership';
import type { Notices } from '@tw/server-notices';
import { callerFor, OperatorError, type Gate, type Platform } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import type { Subscriptions } from '@tw/server-subscriptions';
import { addDemoAccounts } from './demo-accounts';
import { createDemoNotices, type OnProgress } from './demo-notices';
import { addDemoRequests, publishDemoEntrustment, submitDemoTender } from './demo-services';
import { createStoreKind } from './store-kind';

interface Dependencies {
  platform: Platform;
  gate: Gate;
  identity: Identity;
  billing: Billing;
  membership: Membership;
  notices: Notices;
  search: Search;
  intake: Intake;
  subscriptions: Subscriptions;
  bidDesk: BidDesk;
}

export function createDemo(dependencies: Dependencies) {
  const { platform, gate, identity, billing, membership, search } = dependencies;
  const demoNotices = createDemoNotices(dependencies);

  /** The highest level's account and the staff's do business, once: when both are new. */
  async function populate(brand: string, inventsNotices: boolean) {
    const { members, staff: staffId } = await addDemoAccounts(dependencies, brand);
    const [member, staff] = await Promise.all(
      [members.at(-1), staffId].map(async (id) => (id ? membership.viewerOfUser(id) : undefined)),
    );
    if (!member || !staff) return;
    const parties = {
      asMember: callerFor(platform, gate, member),
      asStaff: callerFor(platform, gate, staff),
      company: (await identity.companyOf(member.accountId)).name ?? '',
      now: platform.clock.now(),
    };
    await addDemoRequests(parties);
    if ((await platform.brands.get(brand)).omittedPages?.includes(ownTendersPath)) return;
    await submitDemoTender(parties);
    if (inventsNotices) await publishDemoEntrustment(parties);
  }

  return {
    ...createStoreKind(platform),

    /** Notices come before accounts, so that nobody is pushed the whole archive. */
    async fill(files: string[], onProgress?: OnProgress) {
      const reports = await demoNotices.fill(files, onProgress);
      for (const brand of platform.brands.ids) await populate(brand, files.length === 0);
      return reports;
    },

    /** Anyone could sign in to a demo as anyone, so no account is kept. The mark goes last. */
    async clear() {
      if (!platform.demo)
        throw new OperatorError('This store is not a demo, so nothing was removed.');
      await billing.eraseDemoOrders();
      await identity.eraseAllAccounts();
      await platform.audit.eraseOfAccounts();
      await demoNotices.removeInvented();
      await platform.jobs.runDue();
      await search.catchUp();
      await platform.demoMark.remove();
    },
  };
}
