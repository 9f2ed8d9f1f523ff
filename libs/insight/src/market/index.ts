import { paths, sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const marketPages: Page[] = [
  { ...sitemap.market,
    right: 'marketAnalysis',
    component: lazy(() => import('./market-page')),
  },
  { ...sitemap.marketPart,
    under: paths.market,
    right: 'marketAnalysis',
    component: lazy(() => import('./part-page')),
  },
  { ...sitemap.rankings,
    right: 'rankings',
    component: lazy(() => import('./rankings-page')),
  },
];

export const marketButton = lazy(() => import('./market-button'));
