import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const fitPages: Page[] = [
  {
    path: '/bidDesk/qualifications',
    title: '资质机会',
    right: 'bidDesk',
    component: lazy(() => import('./openings-page')),
  },
];

export const fitPanels = [lazy(() => import('./fit-panel'))];
