import { OperatorError } from '@tw/server-platform';
import { addDemoAccounts } from './demo-accounts';
import { createDemoNotices, type OnProgress } from './demo-notices';
import { addDemoServices } from './demo-services';
import type { Libs } from './libs';
import { createStoreKind } from './store-kind';

export function createDemo(dependencies: Libs) {
  const { platform, identity, billing, search, insight } = dependencies;
  const demoNotices = createDemoNotices(dependencies);

  return {
    ...createStoreKind(dependencies),

    /** Notices come before accounts, so that nobody is pushed the whole archive. */
    async fill(files: string[], onProgress?: OnProgress) {
      const reports = await demoNotices.fill(files, onProgress);
      for (const brand of platform.brands.ids) {
        const { members, staff } = await addDemoAccounts(dependencies, brand);
        const member = members.at(-1);
        if (member && staff)
          await addDemoServices(dependencies, { member, staff, publishes: files.length === 0 });
      }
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
      await insight.derive();
      await platform.demoMark.remove();
    },
  };
}
