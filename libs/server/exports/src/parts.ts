import type { Billing } from '@tw/server-billing';
import { createFileOrders } from '@tw/server-file-orders';
import type { Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { createAllowance } from './tasks/allowance';
import { createDrafts } from './tasks/drafts';
import { exportKind } from './tasks/export-kind';
import { createTasksRepository } from './tasks/tasks.repository';

export interface LowerLibs {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  billing: Billing;
  membership: Membership;
  notices: Notices;
  search: Search;
}

export function createParts(lower: LowerLibs) {
  const tasks = createTasksRepository(lower.platform.tables());
  const allowance = createAllowance(lower.platform, lower.membership);
  const orders = createFileOrders(lower, exportKind(lower, tasks, allowance));
  return { ...lower, tasks, allowance, orders, drafts: createDrafts(lower) };
}

export type Parts = ReturnType<typeof createParts>;
