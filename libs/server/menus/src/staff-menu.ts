import { isStaffPath, menuEditorPath } from '@tw/contract';
import { actsAs, type Principal } from '@tw/server-platform';
import type { StaffRole } from '@tw/vocabulary';
import type { SeedEntry } from './default-menu';

interface StaffGroup extends SeedEntry {
  /** `roles` are those who see the page besides administrators. */
  children: (SeedEntry & { roles: StaffRole[] })[];
}

export const staffMenu: StaffGroup[] = [
  {
    title: '运营管理',
    icon: 'business',
    children: [
      { title: '经营概览', path: '/office/overview', roles: ['finance', 'support'] },
      { title: '会员管理', path: '/office/members', roles: ['support'] },
      { title: '订单与对账', path: '/office/orders', roles: ['finance'] },
      { title: '服务申请', path: '/office/requests', roles: ['support'] },
      { title: '招标审核', path: '/office/tenders', roles: ['support'] },
    ],
  },
  {
    title: '数据管理',
    icon: 'curation',
    children: [
      { title: '数据导入', path: '/office/data/import', roles: ['dataEditor'] },
      { title: '采集来源', path: '/office/data/sources', roles: ['dataEditor'] },
      { title: '数据质量', path: '/office/data/quality', roles: ['dataEditor'] },
      { title: '公告维护', path: '/office/data/notices', roles: ['dataEditor'] },
      { title: '企业合并', path: '/office/data/organisations', roles: ['dataEditor'] },
      { title: '联系方式屏蔽', path: '/office/data/contacts', roles: ['dataEditor'] },
      { title: '字典与同义词', path: '/office/dictionaries', roles: ['dataEditor'] },
      { title: '节假日', path: '/office/holidays', roles: ['dataEditor'] },
    ],
  },
  {
    title: '系统设置',
    icon: 'settings',
    children: [
      { title: '等级与价格', path: '/office/levels', roles: [] },
      { title: '菜单管理', path: menuEditorPath, roles: [] },
      { title: '品牌与条款', path: '/office/brand', roles: [] },
      { title: '员工与角色', path: '/office/staff', roles: [] },
      { title: '失败任务', path: '/office/jobs', roles: [] },
      { title: '操作日志', path: '/office/audit', roles: [] },
    ],
  },
];

const staffPages = staffMenu.flatMap(({ children }) => children);

/** Roles go with the page and not with its entry, so no edit of the menu shows one to a member. */
export function mayOpen(viewer: Principal, path: string) {
  if (!isStaffPath(path)) return true;
  const roles = staffPages.find((page) => page.path === path)?.roles ?? [];
  return actsAs(viewer, ...roles);
}
