import type { Page } from '@tw/ui';
import { lazy } from 'react';
import { marketPartPath, marketPath } from './market-path';

export const marketPages: Page[] = [
  {
    path: marketPath,
    title: '市场分析',
    right: 'marketAnalysis',
    component: lazy(() => import('./market-page')),
  },
  {
    path: marketPartPath,
    under: marketPath,
    title: '图表依据',
    right: 'marketAnalysis',
    component: lazy(() => import('./part-page')),
  },
  {
    path: '/reports/ranking',
    title: '行业排行',
    right: 'rankings',
    component: lazy(() => import('./rankings-page')),
  },
];

export const marketButton = lazy(() => import('./market-button'));
