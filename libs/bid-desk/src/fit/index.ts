import { sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const fitPages: Page[] = [
  { ...sitemap.openings, right: 'bidDesk', component: lazy(() => import('./openings-page')) },
];

export const fitPanels = [lazy(() => import('./fit-panel'))];
