import type { MenuDraft } from '@tw/contract-office';
import type { Db } from './menus.migrations';

const columnsOf = ({ pid, title, path, hopUrl, icon, right, isNew, hidden }: MenuDraft) => ({
  parentId: pid,
  title,
  path,
  hopUrl,
  icon,
  neededRight: right,
  isNew: Number(isNew),
  hidden: Number(hidden),
});

export function createMenusRepository(db: Db) {
  const lastPlace = db
    .selectFrom('menus')
    .select(({ fn, eb, lit }) => eb(fn.coalesce(fn.max('position'), lit(0)), '+', 1).as('next'));

  return {
    /** In order within each group. */
    async of(brand: string) {
      const rows = await db
        .selectFrom('menus')
        .selectAll()
        .where('brand', '=', brand)
        .orderBy('position')
        .orderBy('id')
        .execute();
      return rows.map(({ parentId, neededRight, isNew, hidden, ...row }) => ({
        ...row,
        pid: parentId,
        right: neededRight,
        isNew: isNew === 1,
        hidden: hidden === 1,
        childCount: rows.filter((other) => other.parentId === row.id).length,
      }));
    },

    /** The entry goes last, at a position that no other has. */
    add: (brand: string, draft: MenuDraft) =>
      db
        .insertInto('menus')
        .values({ ...columnsOf(draft), brand, position: lastPlace })
        .returning('id')
        .executeTakeFirstOrThrow(),

    update: (id: number, draft: MenuDraft) =>
      db.updateTable('menus').set(columnsOf(draft)).where('id', '=', id).execute(),

    place: (id: number, position: number) =>
      db.updateTable('menus').set({ position }).where('id', '=', id).execute(),

    placeLast: (id: number) =>
      db.updateTable('menus').set({ position: lastPlace }).where('id', '=', id).execute(),

    remove: (ids: number[]) => db.deleteFrom('menus').where('id', 'in', ids).execute(),
  };
}

export type MenusRepository = ReturnType<typeof createMenusRepository>;
export type StoredEntry = Awaited<ReturnType<MenusRepository['of']>>[number];
