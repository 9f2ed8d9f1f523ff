import { hourMs } from '@tw/contract';
import type { Billing } from '@tw/server-billing';
import { accountClosed, type Identity } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Messaging } from '@tw/server-messaging';
import type { Notices } from '@tw/server-notices';
import { every, on, type Platform, type ServerModule } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { createAllowance } from './allowance/allowance';
import { createRowGoods } from './allowance/row-goods';
import { exportsMigrations } from './exports.migrations';
import { createDrafts } from './tasks/drafts';
import { createExportNews } from './tasks/export-news';
import { createPlacing } from './tasks/placing';
import { createTasksRepository } from './tasks/tasks.repository';
import { taskRoutes } from './tasks/tasks.routes';
import { writingJob } from './tasks/writing';
import { createTemplates } from './templates/templates';

interface Dependencies {
  platform: Platform;
  messaging: Messaging;
  identity: Identity;
  billing: Billing;
  membership: Membership;
  notices: Notices;
  search: Search;
}

export function createExports(lower: Dependencies) {
  const { platform, membership } = lower;
  const tasks = createTasksRepository(platform.db);
  const drafts = createDrafts(lower);
  const templates = createTemplates(platform);
  const allowance = createAllowance(platform, membership);
  const parts = { ...lower, tasks, drafts, allowance, news: createExportNews(lower) };
  const placing = createPlacing(parts);

  async function expire() {
    await drafts.removeOld();
    for (const { id, status, file } of await tasks.lapsed(platform.clock.now()))
      await platform.transaction(async () => {
        if (await tasks.move(id, [status], { status: 'expired', noticeIds: '[]' }))
          await platform.discardFile(file);
      });
  }

  async function erase({ userId }: { userId: number }) {
    for (const { id, file } of await tasks.allOf(userId)) {
      await platform.files.remove(file);
      await tasks.remove(id);
    }
    for (const holder of [drafts, templates, allowance]) await holder.erase(userId);
  }

  const module: ServerModule = {
    migrations: exportsMigrations,
    routes: [...taskRoutes({ ...parts, placing }), ...templates.routes],
    jobs: [
      writingJob(parts),
      every(hourMs, 'exports.expire', expire),
      on(accountClosed, 'exports.erase', erase),
    ],
  };

  return {
    ...module,
    goods: createRowGoods(allowance, placing),
    personalData: async (userId: number) => ({
      exports: (await tasks.allOf(userId)).map(({ title, rows, email, createdAt }) => ({
        title,
        rows,
        email,
        createdAt,
      })),
      templates: await templates.of(userId),
    }),
  };
}
