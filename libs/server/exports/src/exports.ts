import { accountClosed } from '@tw/server-identity';
import { every, on } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { hourMs } from '@tw/vocabulary';
import { exportsMigrations } from './exports.migrations';
import { createParts } from './parts';
import { taskRoutes } from './tasks/tasks.routes';
import { createTemplates } from './templates/templates';

export function createExports(lower: UpToSearch) {
  const parts = createParts(lower);
  const { tasks, drafts, allowance, orders } = parts;
  const templates = createTemplates(lower.platform);

  async function expire() {
    await drafts.removeOld();
    await orders.expire();
  }

  async function erase({ userId }: { userId: number }) {
    for (const holder of [orders, drafts, templates, allowance]) await holder.erase(userId);
  }

  return {
    migrations: exportsMigrations,
    routes: [...taskRoutes(parts), ...templates.routes],
    jobs: [
      orders.job,
      every(hourMs, 'exports.expire', expire),
      on(accountClosed, 'exports.erase', erase),
    ],

    goods: orders.goods,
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
