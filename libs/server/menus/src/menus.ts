import { buildMenus, paths } from '@tw/contract';
import type { Identity } from '@tw/server-identity';
import { route, type Brand, type Platform, type Viewer } from '@tw/server-platform';
import { menuEditorRoutes } from './menu-editor.routes';
import { menusMigrations } from './menus.migrations';
import { createMenusRepository } from './menus.repository';
import { restoreDefaults } from './restore-defaults';
import { mayOpen } from './staff-menu';

export function createMenus({ platform, identity }: { platform: Platform; identity: Identity }) {
  const repository = createMenusRepository(platform.tables());

  async function seed() {
    for (const id of platform.brands.ids)
      if ((await repository.of(id)).length === 0)
        await restoreDefaults(repository, await platform.brands.get(id));
  }

  async function treeFor(viewer: Viewer, { id, constructionCourse }: Brand) {
    const hasDashboard = constructionCourse && viewer.staffRoles.length === 0;
    const entries = (await repository.of(id)).filter(({ path }) =>
      path === paths.dashboard ? hasDashboard : mayOpen(viewer, path ?? ''),
    );
    const under = (pid: number | null) => entries.filter((entry) => entry.pid === pid);
    return under(null)
      .map((branch) => ({ ...branch, children: under(branch.id) }))
      .filter(({ path, children }) => path !== null || children.length > 0);
  }

  return {
    migrations: menusMigrations,
    prepare: () => platform.exclusively('menus.seed', seed),
    routes: [
      route(buildMenus, ({ brand, viewer }) => (viewer.suspended ? [] : treeFor(viewer, brand))),
      ...menuEditorRoutes(platform, identity, repository),
    ],
  };
}
