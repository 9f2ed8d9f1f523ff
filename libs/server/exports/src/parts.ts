import { createFileOrders } from '@tw/server-file-orders';
import type { UpToSearch } from '@tw/server-search';
import { createAllowance } from './tasks/allowance';
import { createDrafts } from './tasks/drafts';
import { exportKind } from './tasks/export-kind';
import { createTasksRepository } from './tasks/tasks.repository';

export function createParts(lower: UpToSearch) {
  const tasks = createTasksRepository(lower.platform.tables());
  const allowance = createAllowance(lower.platform, lower.membership);
  const orders = createFileOrders(lower, exportKind(lower, tasks, allowance));
  return { ...lower, tasks, allowance, orders, drafts: createDrafts(lower) };
}

export type Parts = ReturnType<typeof createParts>;
