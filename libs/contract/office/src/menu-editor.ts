import { call, edit, forAdministrators, menuEntry } from '@tw/contract';
import { id, optionalLine, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';

const menus = '/workbench/backend/menus';
const ids = z.array(id).min(1).max(200);

const editedMenuEntry = menuEntry.extend({ pid: id.nullable(), childCount: z.number().int() });
export type EditedMenuEntry = z.output<typeof editedMenuEntry>;
const entries = z.array(editedMenuEntry);

const menuDraft = menuEntry.omit({ id: true }).extend({
  pid: id.nullable(),
  title: requiredLine('名称', 16),
  path: optionalLine('地址', 300)
    .regex(/^(\/\w[\w/-]*|https?:\/\/[^\s/]\S*)$/, '地址须以 / 或 http(s):// 开头，且不含空格')
    .nullable(),
  hopUrl: optionalLine('免登录跳转地址', 300).nullable(),
  icon: z.string().max(30).nullable(),
});
export type MenuDraft = z.output<typeof menuDraft>;

export const listMenuChildren = call({
  ...forAdministrators,
  method: 'GET',
  path: `${menus}/lazy`,
  summary: 'The entries under one group, in order; the top level where `pid` is absent or 0',
  input: z.object({ pid: z.number().int().nonnegative().default(0) }),
  output: entries,
});

export const searchMenus = call({
  ...forAdministrators,
  method: 'GET',
  path: menus,
  summary: 'The entries whose title or address holds the text',
  input: z.object({ search: optionalLine('查找内容', 100).default('') }),
  output: entries,
});

export const listMenuAncestors = call({
  ...forAdministrators,
  method: 'POST',
  path: `${menus}/superior`,
  audit: false,
  summary: 'The groups that hold these entries',
  input: ids,
  output: entries,
});

export const addMenuEntry = call({
  ...forAdministrators,
  method: 'POST',
  path: menus,
  audit: 'menu.add',
  summary: 'Adds a page, a link or a group at the end of its level',
  input: menuDraft,
  output: z.object({ id }),
});

export const updateMenuEntry = edit({
  ...forAdministrators,
  method: 'PUT',
  path: menus,
  audit: 'menu.update',
  summary: "Replaces an entry; the menu editor's own must stay within reach",
  input: menuDraft.extend({ id }),
  merges: { labels: { title: '名称' } },
});

export const removeMenuEntries = call({
  ...forAdministrators,
  method: 'DELETE',
  path: menus,
  audit: 'menu.remove',
  summary: "Removes entries with all under them, unless the menu editor's own is among them",
  input: ids,
});

export const moveMenuEntry = call({
  ...forAdministrators,
  method: 'POST',
  path: `${menus}/{id}/move`,
  audit: 'menu.move',
  summary: 'Swaps an entry with its neighbour',
  input: z.object({ id, direction: z.enum(['up', 'down']) }),
});

export const restoreMenu = call({
  ...forAdministrators,
  method: 'POST',
  path: `${menus}/restore`,
  audit: 'menu.restore',
  summary: 'Adds every default page that the menu lacks, and changes nothing else',
});
