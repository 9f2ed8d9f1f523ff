import type { Page } from '@tw/ui';
import { lazy } from 'react';
import { organisationPaths as paths } from './paths';

const under = '/subscribe/owner';
const right = 'enterpriseAnalysis';

export const organisationPages: Page[] = [
  {
    path: paths.query,
    right,
    title: '企业查询',
    component: lazy(() => import('./directory/query-page')),
  },
  {
    path: paths.base,
    right,
    title: '企业信息库',
    component: lazy(() => import('./directory/base-page')),
  },
  {
    path: paths.profile,
    under,
    right,
    title: '企业详情',
    component: lazy(() => import('./profile/profile-page')),
  },
  {
    path: paths.history,
    under,
    right,
    title: '招投标历史',
    component: lazy(() => import('./history-page')),
  },
  {
    path: paths.graph,
    under,
    right,
    title: '关系图谱',
    component: lazy(() => import('./graph/graph-page')),
  },
];
