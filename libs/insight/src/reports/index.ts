import { sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

/** Neither names a right: a member without it sees the sample, and keeps the reports made before. */
export const reportPages: Page[] = [
  { ...sitemap.enterpriseReports,
    component: lazy(() => import('./enterprise-page')),
  },
  { ...sitemap.industryReports,
    component: lazy(() => import('./industry-page')),
  },
];
