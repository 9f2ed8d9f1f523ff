import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const queuePages: Page[] = [
  { path: '/office/requests', title: '服务申请', component: lazy(() => import('./requests-page')) },
  {
    path: '/office/requests/:id',
    under: '/office/requests',
    title: '处理申请',
    component: lazy(() => import('./request-page')),
  },
  { path: '/office/tenders', title: '招标审核', component: lazy(() => import('./tenders-page')) },
  {
    path: '/office/tenders/:id',
    under: '/office/tenders',
    title: '审核发布',
    component: lazy(() => import('./tender-page')),
  },
];
