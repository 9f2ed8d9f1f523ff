import { isStaffPath, sitemap } from '@tw/contract';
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
      { ...sitemap.officeOverview, roles: ['finance', 'support'] },
      { ...sitemap.officeMembers, roles: ['support'] },
      { ...sitemap.officeOrders, roles: ['finance'] },
      { ...sitemap.officeRequests, roles: ['support'] },
      { ...sitemap.officeTenders, roles: ['support'] },
    ],
  },
  {
    title: '数据管理',
    icon: 'curation',
    children: [
      { ...sitemap.officeImport, roles: ['dataEditor'] },
      { ...sitemap.officeSources, roles: ['dataEditor'] },
      { ...sitemap.officeQuality, roles: ['dataEditor'] },
      { ...sitemap.officeNotices, roles: ['dataEditor'] },
      { ...sitemap.officeOrganisations, roles: ['dataEditor'] },
      { ...sitemap.officeContacts, roles: ['dataEditor'] },
      { ...sitemap.officeDictionaries, roles: ['dataEditor'] },
      { ...sitemap.officeHolidays, roles: ['dataEditor'] },
    ],
  },
  {
    title: '系统设置',
    icon: 'settings',
    children: [
      { ...sitemap.officeLevels, roles: [] },
      { ...sitemap.officeMenus, roles: [] },
      { ...sitemap.officeBrand, roles: [] },
      { ...sitemap.officeStaff, roles: [] },
      { ...sitemap.officeJobs, roles: [] },
      { ...sitemap.officeAudit, roles: [] },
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
