import { id, right } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const menuEntry = z.object({
  id,
  title: z.string(),
  /** A route, or an address outside the workbench; null for a group. */
  path: z.string().nullable(),
  /** Where the operator has moved this page to another site, which is entered through the login hop. */
  hopUrl: z.string().nullable(),
  icon: z.string().nullable(),
  /** The entry is marked as locked for a member who lacks this. */
  right: right.nullable(),
  isNew: z.boolean(),
  /** Routed, but left out of the sidebar. */
  hidden: z.boolean(),
});

const menuBranch = menuEntry.extend({ children: z.array(menuEntry) });

export type MenuEntry = z.output<typeof menuEntry>;
export type MenuBranch = z.output<typeof menuBranch>;

export const buildMenus = call({
  method: 'GET',
  path: '/workbench/backend/menus/build',
  summary: "The brand's menu, in order; empty for a suspended sub-account",
  access: 'member',
  whileSuspended: true,
  output: z.array(menuBranch),
});

export const menuIconLabels = {
  dashboard: '看板',
  search: '查询',
  subscribe: '订阅',
  desk: '工作台',
  construction: '建筑',
  analysis: '分析',
  data: '数据',
  services: '服务',
  account: '账户',
  business: '运营',
  curation: '核对',
  settings: '设置',
} as const;

export type MenuIconName = keyof typeof menuIconLabels;
