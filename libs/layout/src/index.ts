import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const layout: Feature = {
  pages: [
    {
      path: '/dashboard',
      title: '数据看板',
      pinned: true,
      component: lazy(() => import('./dashboard/dashboard-page')),
    },
    {
      path: '/jump/:code',
      title: '正在跳转',
      access: 'base',
      component: lazy(() => import('./jumps/jump-page')),
    },
    {
      path: '/404',
      title: '页面不存在',
      access: 'base',
      component: lazy(() => import('./dead-ends/not-found-page')),
    },
    {
      path: '/401',
      title: '无权访问',
      access: 'base',
      component: lazy(() => import('./dead-ends/unauthorised-page')),
    },
  ],
  slots: { frame: [lazy(() => import('./frame/frame'))] },
};
