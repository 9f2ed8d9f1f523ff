import type { Page } from '@tw/ui';
import { lazy } from 'react';
import { forecastsPath } from './paths';

export const forecastPages: Page[] = [
  {
    path: forecastsPath,
    title: '项目预测',
    right: 'forecasts',
    component: lazy(() => import('./forecasts-page')),
  },
  {
    path: '/forecast/:id',
    name: 'ForecastDetail',
    under: forecastsPath,
    title: '预测详情',
    right: 'forecasts',
    component: lazy(() => import('./forecast-page')),
  },
];
