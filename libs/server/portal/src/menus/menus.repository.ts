import type { Db } from '@tw/server-platform';
import type { SeedEntry } from './default-menu';

export function createMenusRepository(db: Db) {
  return {
    of: (brand: string) =>
      db
        .selectFrom('menus')
        .selectAll()
        .where('brand', '=', brand)
        .orderBy('position')
        .orderBy('id')
        .execute(),

    async add(
      brand: string,
      parentId: number | null,
      position: number,
      { title, path, icon, right, hidden }: SeedEntry,
    ) {
      const { id } = await db
        .insertInto('menus')
        .values({
          brand,
          parentId,
          position,
          title,
          path,
          icon,
          neededRight: right,
          isNew: 0,
          hidden: hidden ? 1 : 0,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      return id;
    },
  };
}
