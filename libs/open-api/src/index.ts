import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const openApi: Feature = {
  pages: [
    {
      path: '/dataServer/api',
      title: '开放 API',
      component: lazy(() => import('./open-api-page')),
    },
  ],
};
