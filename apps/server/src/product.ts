import { createBidDesk } from '@tw/server-bid-desk';
import { createBilling } from '@tw/server-billing';
import { createCollectors } from '@tw/server-collectors';
import { createDemo } from '@tw/server-demo';
import { createExports } from '@tw/server-exports';
import { createIdentity } from '@tw/server-identity';
import { createInsight } from '@tw/server-insight';
import { createIntake } from '@tw/server-intake';
import { createMembership } from '@tw/server-membership';
import { createMessaging } from '@tw/server-messaging';
import { createNotices } from '@tw/server-notices';
import { createOpenApi } from '@tw/server-open-api';
import { openPlatform, type Environment, type Gate, type Platform } from '@tw/server-platform';
import { createPortal } from '@tw/server-portal';
import { createReports } from '@tw/server-reports';
import {
  createSearch,
  openEmbeddedIndex,
  openOpenSearchIndex,
  type NoticeIndex,
} from '@tw/server-search';
import { createServices } from '@tw/server-services';
import { createSubscriptions } from '@tw/server-subscriptions';
import { findShells } from './shells';

/** Each lib is handed those below it, and takes what it needs. */
function compose(platform: Platform, index: NoticeIndex) {
  const messaging = createMessaging({ platform });
  const identity = createIdentity({ platform, messaging });
  const billing = createBilling({ platform, messaging, identity });
  const membership = createMembership({ platform, messaging, identity, billing });
  const notices = createNotices({ platform, identity, membership, messaging });
  const search = createSearch({ platform, membership, notices, index });
  const lower = { messaging, identity, billing, membership, notices, search };

  const intake = createIntake({ platform, ...lower });
  const subscriptions = createSubscriptions({ platform, ...lower });
  const insight = createInsight({ platform, ...lower });
  const middle = { ...lower, intake, subscriptions, insight };

  const collectors = createCollectors({ platform, ...middle });
  const exports = createExports({ platform, ...middle });
  const openApi = createOpenApi({ platform, ...middle });
  const reports = createReports({ platform, ...middle });
  const bidDesk = createBidDesk({ platform, ...middle });
  const services = createServices({ platform, ...middle });
  const upper = { ...middle, collectors, exports, openApi, reports, bidDesk, services };

  billing.sell(membership.goods);
  billing.sell(exports.goods);
  billing.sell(reports.goods);
  return { ...upper, portal: createPortal({ platform, ...upper }) };
}

export interface ProductOptions {
  env: Environment;
  openIndex?: (dataDir: string) => NoticeIndex;
}

/** The libs on a store that is left as it is, be it empty, older or newer than they are. */
export async function openStore({ env, openIndex = openEmbeddedIndex }: ProductOptions) {
  const shells = await findShells(env);
  const platform = await openPlatform({ env, brands: shells.map(({ brand }) => brand) });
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
