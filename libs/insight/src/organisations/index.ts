import { paths, sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

const under = paths.ownerSubscriptions;
const right = 'enterpriseAnalysis';

export const organisationPages: Page[] = [
  { ...sitemap.organisationQuery,
    right,
    component: lazy(() => import('./directory/query-page')),
  },
  { ...sitemap.organisationBase,
    right,
    component: lazy(() => import('./directory/base-page')),
  },
  { ...sitemap.organisation,
    under,
    right,
    component: lazy(() => import('./profile/profile-page')),
  },
  { ...sitemap.organisationHistory,
    under,
    right,
    component: lazy(() => import('./history-page')),
  },
  { ...sitemap.organisationGraph,
    under,
    right,
    component: lazy(() => import('./graph/graph-page')),
  },
];
