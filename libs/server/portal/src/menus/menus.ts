import { buildMenus, menuEditorPath } from '@tw/contract';
import { route, type Brand, type Platform, type Viewer } from '@tw/server-platform';
import { defaultMenu, type SeedEntry } from './default-menu';
import { createMenusRepository } from './menus.repository';
import { mayOpen, staffMenu } from './staff-menu';

export function createMenus(platform: Platform) {
  const repository = createMenusRepository(platform.db);

  async function addAll(brand: Brand, parentId: number | null, entries: SeedEntry[], first = 1) {
    for (const [index, entry] of entries.entries()) {
      if (entry.path && brand.omittedPages?.includes(entry.path)) continue;
      const id = await repository.add(brand.id, parentId, first + index, entry);
      await addAll(brand, id, entry.children ?? []);
    }
  }

  async function seed() {
    for (const id of platform.brands.ids) {
      const brand = await platform.brands.get(id);
      const entries = await repository.of(id);
      if (!entries.some(({ path }) => path === menuEditorPath))
        await addAll(brand, null, staffMenu, -staffMenu.length);
      if (entries.length === 0) await addAll(brand, null, defaultMenu);
    }
  }

  async function treeFor({ staffRoles }: Viewer, { id, constructionCourse }: Brand) {
    const hasDashboard = constructionCourse && staffRoles.length === 0;
    const entries = (await repository.of(id))
      .filter(({ path }) =>
        path === '/dashboard' ? hasDashboard : mayOpen(staffRoles, path ?? ''),
      )
      .map((row) => ({
        ...row,
        right: row.neededRight,
        isNew: row.isNew === 1,
        hidden: row.hidden === 1,
      }));
    const under = (parentId: number | null) =>
      entries.filter((entry) => entry.parentId === parentId);
    return under(null)
      .map((branch) => ({ ...branch, children: under(branch.id) }))
      .filter(({ path, children }) => path !== null || children.length > 0);
  }

  return {
    seed,
    routes: [
      route(buildMenus, ({ brand, viewer }) => (viewer.suspended ? [] : treeFor(viewer, brand))),
    ],
  };
}
