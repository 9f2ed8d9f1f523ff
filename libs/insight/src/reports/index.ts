import { reportKindLabels, reportPath } from '@tw/contract-reports';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

/** Neither names a right: a member without it sees the sample, and keeps the reports made before. */
export const reportPages: Page[] = [
  {
    path: reportPath('enterprise'),
    title: reportKindLabels.enterprise,
    component: lazy(() => import('./enterprise-page')),
  },
  {
    path: reportPath('industry'),
    title: reportKindLabels.industry,
    component: lazy(() => import('./industry-page')),
  },
];
