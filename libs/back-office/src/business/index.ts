import { paths, sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const businessPages: Page[] = [
  { ...sitemap.officeOverview, component: lazy(() => import('./overview/overview-page')) },
  { ...sitemap.officeMembers, component: lazy(() => import('./members/members-page')) },
  {
    ...sitemap.officeMember,
    under: paths.officeMembers,
    component: lazy(() => import('./members/member-page')),
  },
  {
    ...sitemap.officeSubscriptions,
    under: paths.officeMembers,
    name: 'MemberSubscriptions',
    component: lazy(() => import('./members/member-subscriptions-page')),
  },
  { ...sitemap.officeOrders, component: lazy(() => import('./orders/orders-page')) },
  { ...sitemap.officeLevels, component: lazy(() => import('./levels/levels-page')) },
  { ...sitemap.officeMenus, component: lazy(() => import('./menus/menus-page')) },
  {
    ...sitemap.officeDictionaries,
    component: lazy(() => import('./dictionaries/dictionaries-page')),
  },
  { ...sitemap.officeBrand, component: lazy(() => import('./brand/brand-page')) },
  { ...sitemap.officeStaff, component: lazy(() => import('./system/staff-page')) },
  { ...sitemap.officeJobs, component: lazy(() => import('./system/jobs-page')) },
  { ...sitemap.officeAudit, component: lazy(() => import('./system/audit-page')) },
];
