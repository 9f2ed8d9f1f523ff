import type { Page } from '@tw/ui';
import { lazy } from 'react';
import { organisationPaths as paths } from './paths';

const under = '/subscribe/owner';

export const organisationPages: Page[] = [
  { path: paths.query, title: '企业查询', component: lazy(() => import('./directory/query-page')) },
  { path: paths.base, title: '企业信息库', component: lazy(() => import('./directory/base-page')) },
  {
    path: paths.profile,
    under,
    title: '企业详情',
    component: lazy(() => import('./profile/profile-page')),
  },
  {
    path: paths.history,
    under,
    title: '招投标历史',
    component: lazy(() => import('./history-page')),
  },
  {
    path: paths.graph,
    under,
    title: '关系图谱',
    component: lazy(() => import('./graph/graph-page')),
  },
];
