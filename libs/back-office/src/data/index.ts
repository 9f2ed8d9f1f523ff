import { sourcesPagePath } from '@tw/contract-intake';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const dataPages: Page[] = [
  {
    path: '/office/data/import',
    title: '数据导入',
    component: lazy(() => import('./importing/import-page')),
  },
  {
    path: sourcesPagePath,
    title: '采集来源',
    component: lazy(() => import('./sources/sources-page')),
  },
  {
    path: '/office/data/quality',
    title: '数据质量',
    component: lazy(() => import('./quality/quality-page')),
  },
  {
    path: '/office/data/notices',
    title: '公告维护',
    component: lazy(() => import('./notices/notices-page')),
  },
  {
    path: '/office/data/organisations',
    title: '企业合并',
    component: lazy(() => import('./organisations/organisations-page')),
  },
  {
    path: '/office/data/contacts',
    title: '联系方式屏蔽',
    component: lazy(() => import('./contacts/contacts-page')),
  },
];
