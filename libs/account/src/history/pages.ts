import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const historyPages: Page[] = [
  {
    path: '/browsingHistory/index',
    title: '浏览记录',
    component: lazy(() => import('./history-page')),
  },
];
