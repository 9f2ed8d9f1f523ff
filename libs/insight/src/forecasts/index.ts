import { paths, sitemap } from '@tw/contract';
import type { Page } from '@tw/ui';
import { lazy } from 'react';

export const forecastPages: Page[] = [
  { ...sitemap.forecasts,
    right: 'forecasts',
    component: lazy(() => import('./forecasts-page')),
  },
  { ...sitemap.forecast,
    name: 'ForecastDetail',
    under: paths.forecasts,
    right: 'forecasts',
    component: lazy(() => import('./forecast-page')),
  },
];
