import { isStaffPath, paths } from '@tw/contract';
import {
  addMenuEntry,
  listMenuAncestors,
  listMenuChildren,
  moveMenuEntry,
  removeMenuEntries,
  restoreMenu,
  searchMenus,
  updateMenuEntry,
  type MenuDraft,
} from '@tw/contract-office';
import type { Identity } from '@tw/server-identity';
import { Refusal, route, type Brand, type Platform } from '@tw/server-platform';
import type { MenusRepository, StoredEntry } from './menus.repository';
import { restoreDefaults } from './restore-defaults';

const maxEntries = 300;

function entryAmong(entries: StoredEntry[], id: number) {
  const entry = entries.find((candidate) => candidate.id === id);
  if (!entry) throw new Refusal('notFound', '这个菜单已不存在，请刷新后重试');
  return entry;
}

function isEditorInReach(entries: StoredEntry[]) {
  const editor = entries.find(({ path }) => path === paths.officeMenus);
  return (
    editor && !entries.some(({ id, hidden }) => hidden && [editor.id, editor.pid].includes(id))
  );
}

export function menuEditorRoutes(platform: Platform, identity: Identity, menus: MenusRepository) {
  function faultOf({ id, pid, path, hopUrl }: MenuDraft & { id?: number }, entries: StoredEntry[]) {
    if (pid !== null && entryAmong(entries, pid).path !== null) return '上级须是一个分组';
    if (pid !== null && path === null) return '分组之下不能再有分组，请填写地址';
    if (path !== null && entries.some((entry) => entry.pid === id))
      return '分组下还有菜单，不能填写地址';
    const twin = entries.find((entry) => path !== null && entry.path === path && entry.id !== id);
    if (twin) return `“${twin.title}”已使用这个地址`;
    if (hopUrl === null) return undefined;
    if (path === null || isStaffPath(path)) return '分组和后台页面不能设置免登录跳转';
    if (!identity.mayHopTo(hopUrl))
      return '该网站不在允许跳转的范围内，请先加入服务器设置 HOP_ORIGINS';
    return undefined;
  }

  function assertSound(draft: MenuDraft, entries: StoredEntry[]) {
    const fault = faultOf(draft, entries);
    if (fault) throw new Refusal('badInput', fault);
  }

  /** A change that takes the editor out of the sidebar is undone, since nothing could mend it. */
  const edit = <T>({ id }: Brand, change: (entries: StoredEntry[]) => Promise<T>) =>
    platform.exclusively(`menus.${id}`, async () => {
      const result = await change(await menus.of(id));
      if (!isEditorInReach(await menus.of(id)))
        throw new Refusal('conflict', '菜单管理自己的入口不能删除、隐藏或改址');
      return result;
    });

  async function stored({ id: brand }: Brand, ids: number[]) {
    const found = (await menus.of(brand)).filter(({ id }) => ids.includes(id));
    return found.map(({ id: _id, childCount: _count, ...entry }) => entry);
  }
  const one = async ({ brand, input }: { brand: Brand; input: { id: number } }) =>
    (await stored(brand, [input.id]))[0];

  return [
    route(listMenuChildren, async ({ brand, input }) =>
      (await menus.of(brand.id)).filter(({ pid }) => (pid ?? 0) === input.pid),
    ),

    route(searchMenus, async ({ brand, input: { search } }) =>
      (await menus.of(brand.id)).filter(({ title, path }) =>
        [title, path].some((text) => text?.toLowerCase().includes(search.toLowerCase())),
      ),
    ),

    route(listMenuAncestors, async ({ brand, input: ids }) => {
      const entries = await menus.of(brand.id);
      const named = entries.filter(({ id }) => ids.includes(id));
      return entries.filter(({ id }) => named.some(({ pid }) => pid === id));
    }),

    route(addMenuEntry, ({ brand, input }) =>
      edit(brand, (entries) => {
        if (entries.length >= maxEntries)
          throw new Refusal('conflict', `菜单最多 ${maxEntries} 项`);
        assertSound(input, entries);
        return menus.add(brand.id, input);
      }),
    ),

    route(
      updateMenuEntry,
      ({ brand, input }) =>
        edit(brand, async (entries) => {
          const { id, pid } = entryAmong(entries, input.id);
          if (input.pid === id) throw new Refusal('badInput', '上级不能是它自己');
          assertSound(input, entries);
          await menus.update(id, input);
          if (input.pid !== pid) await menus.placeLast(id);
        }),
      one,
    ),

    route(
      removeMenuEntries,
      ({ brand, input: ids }) =>
        edit(brand, (entries) => menus.remove(ids.map((id) => entryAmong(entries, id).id))),
      async ({ brand, input: ids }) => {
        const found = await stored(brand, ids);
        return found.length > 1 ? { about: found.map(({ title }) => title).join('、') } : found[0];
      },
    ),

    route(
      moveMenuEntry,
      ({ brand, input: { id, direction } }) =>
        edit(brand, async (entries) => {
          const moved = entryAmong(entries, id);
          const level = entries.filter(({ pid }) => pid === moved.pid);
          const neighbour = level[level.indexOf(moved) + (direction === 'up' ? -1 : 1)];
          if (!neighbour) throw new Refusal('conflict', '已经到头了');
          await menus.place(moved.id, neighbour.position);
          await menus.place(neighbour.id, moved.position);
        }),
      one,
    ),

    route(
      restoreMenu,
      ({ brand }) => edit(brand, () => restoreDefaults(menus, brand)),
      async ({ brand }) => ({
        about: '全部菜单',
        menus: (await menus.of(brand.id)).map(({ title }) => title),
      }),
    ),
  ];
}
