import { buildMenus } from '@tw/contract';
import { route, type Brand, type Platform } from '@tw/server-platform';
import { defaultMenu, type SeedEntry } from './default-menu';
import { createMenusRepository } from './menus.repository';

export function createMenus(platform: Platform) {
  const repository = createMenusRepository(platform.db);

  async function addAll(brand: Brand, parentId: number | null, entries: SeedEntry[]) {
    for (const [position, entry] of entries.entries()) {
      if (entry.path && brand.omittedPages?.includes(entry.path)) continue;
      await addAll(
        brand,
        await repository.add(brand.id, parentId, position, entry),
        entry.children ?? [],
      );
    }
  }

  async function seed() {
    for (const id of platform.brands.ids) {
      if ((await repository.of(id)).length === 0)
        await addAll(await platform.brands.get(id), null, defaultMenu);
    }
  }

  async function treeOf({ id, constructionCourse }: Brand) {
    const entries = (await repository.of(id))
      .filter(({ path }) => constructionCourse || path !== '/dashboard')
      .map((row) => ({
        ...row,
        right: row.neededRight,
        isNew: row.isNew === 1,
        hidden: row.hidden === 1,
      }));
    const under = (parentId: number | null) =>
      entries.filter((entry) => entry.parentId === parentId);
    return under(null).map((branch) => ({ ...branch, children: under(branch.id) }));
  }

  return {
    seed,
    routes: [route(buildMenus, ({ brand, viewer }) => (viewer.suspended ? [] : treeOf(brand)))],
  };
}
