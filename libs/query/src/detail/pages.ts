import type { Page } from '@tw/ui';
import { lazy } from 'react';

const component = lazy(() => import('./detail-page'));

/** Pushed links open these, so they need no menu entry: the server decides what each member sees. */
export const detailPages: Page[] = [
  { path: '/detail/notice/:id', name: 'Building', title: '公告详情', access: 'base', component },
  {
    path: '/detail/approval/:id',
    name: 'Approvedetail',
    title: '审批项目详情',
    access: 'base',
    component,
  },
  {
    path: '/detail/proposed/:id',
    name: 'Builddetail',
    title: '拟在建项目详情',
    access: 'base',
    component,
  },
];
