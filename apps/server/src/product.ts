import { createBackOffice } from '@tw/server-back-office';
import { createBidDesk } from '@tw/server-bid-desk';
import { createBilling } from '@tw/server-billing';
import { createCollectors } from '@tw/server-collectors';
import { createDemo } from '@tw/server-demo';
import { createDictionaries } from '@tw/server-dictionaries';
import { createEligibility } from '@tw/server-eligibility';
import { createExports } from '@tw/server-exports';
import { createIdentity } from '@tw/server-identity';
import { createInsight } from '@tw/server-insight';
import { createIntake } from '@tw/server-intake';
import { createMembership } from '@tw/server-membership';
import { createMenus } from '@tw/server-menus';
import { createMessaging } from '@tw/server-messaging';
import { createNotices } from '@tw/server-notices';
import { createOpenApi } from '@tw/server-open-api';
import { openPlatform, type Environment, type Gate, type Platform } from '@tw/server-platform';
import { createPortal } from '@tw/server-portal';
import { createReports } from '@tw/server-reports';
import { createRivals } from '@tw/server-rivals';
import {
  createSearch,
  openEmbeddedIndex,
  openOpenSearchIndex,
  type NoticeIndex,
} from '@tw/server-search';
import { createServices } from '@tw/server-services';
import { createSetUp } from '@tw/server-set-up';
import { createSite } from '@tw/server-site';
import { createSubscriptions } from '@tw/server-subscriptions';
import { createTracking } from '@tw/server-tracking';
import { createTriage } from '@tw/server-triage';
import { brandsOf, findShells } from './shells';

/** Each lib is handed those below it, and takes what it needs. */
function compose(platform: Platform, index: NoticeIndex) {
  const messaging = createMessaging({ platform });
  const identity = createIdentity({ platform, messaging });
  const billing = createBilling({ platform, messaging, identity });
  const membership = createMembership({ platform, messaging, identity, billing });
  const paid = { platform, messaging, identity, billing, membership };
  const notices = createNotices(paid);
  const lower = { ...paid, notices, search: createSearch({ ...paid, notices, index }) };
  const middle = {
    ...lower,
    intake: createIntake(lower),
    subscriptions: createSubscriptions(lower),
    insight: createInsight(lower),
  };
  const bidDesk = createBidDesk(middle);
  const upper = {
    ...middle,
    collectors: createCollectors({ ...middle, calendar: bidDesk.workingDays }),
    exports: createExports(middle),
    openApi: createOpenApi(middle),
    reports: createReports(middle),
    bidDesk,
    eligibility: createEligibility({ ...middle, managedBids: bidDesk.managedBids }),
    triage: createTriage({ ...middle, bidDesk }),
    rivals: createRivals(middle),
    services: createServices(middle),
    setUp: createSetUp(middle),
    site: createSite(lower),
    menus: createMenus(lower),
    dictionaries: createDictionaries(lower),
    tracking: createTracking(lower),
  };
  for (const { goods } of [membership, upper.exports, upper.reports]) billing.sell(goods);
  const { platform: _, ...libs } = upper;
  return { ...libs, portal: createPortal(upper), backOffice: createBackOffice(upper) };
}

export interface ProductOptions {
  env: Environment;
  openIndex?: (dataDir: string) => NoticeIndex;
}

/** The libs on a store that is left as it is, be it empty, older or newer than they are. */
export async function openStore({ env, openIndex = openEmbeddedIndex }: ProductOptions) {
  const shells = await findShells(env);
  const platform = await openPlatform({ env, brands: await brandsOf(shells) });
  try {
    const index = openOpenSearchIndex(platform) ?? openIndex(platform.config.DATA_DIR);
    const libs = compose(platform, index);
    return { platform, shells, libs, modules: Object.values(libs) };
  } catch (error) {
    await platform.close();
    throw error;
  }
}

export async function openProduct(options: ProductOptions) {
  const { platform, shells, libs, modules } = await openStore(options);
  try {
    await platform.upgrade(modules);
    await platform.mount(modules);

    const { identity, membership, openApi } = libs;
    const gate: Gate = {
      viewerOf: async (token, brand) =>
        membership.viewerOf(await identity.authenticate(token, brand)),
      viewerOfKey: openApi.viewerOfKey,
      upgradeRefusal: membership.upgradeRefusal,
    };
    return { ...libs, platform, shells, gate, demo: createDemo({ platform, gate, ...libs }) };
  } catch (error) {
    await platform.close();
    throw error;
  }
}

export type Store = Awaited<ReturnType<typeof openStore>>;
export type Product = Awaited<ReturnType<typeof openProduct>>;
