import { sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const layout: Feature = {
  pages: [
    {
      ...sitemap.dashboard,
      pinned: true,
      component: lazy(() => import('./dashboard/dashboard-page')),
    },
    { ...sitemap.jump, access: 'base', component: lazy(() => import('./jumps/jump-page')) },
    {
      ...sitemap.notFound,
      access: 'base',
      component: lazy(() => import('./dead-ends/not-found-page')),
    },
    {
      ...sitemap.forbidden,
      access: 'base',
      component: lazy(() => import('./dead-ends/unauthorised-page')),
    },
  ],
  slots: { frame: [lazy(() => import('./frame/frame'))] },
};
