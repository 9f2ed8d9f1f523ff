import { paths, sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const queuePages: Page[] = [
  { ...sitemap.officeRequests, component: lazy(() => import('./requests-page')) },
  {
    ...sitemap.officeRequest,
    under: paths.officeRequests,
    component: lazy(() => import('./request-page')),
  },
  { ...sitemap.officeTenders, component: lazy(() => import('./tenders-page')) },
  {
    ...sitemap.officeTender,
    under: paths.officeTenders,
    component: lazy(() => import('./tender-page')),
  },
];
