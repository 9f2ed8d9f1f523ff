import type { Feature } from '@tw/ui';
import { lazy } from 'react';
import { forecastPages } from './forecasts';
import { marketButton, marketPages } from './market';
import { organisationPages } from './organisations';
import { reportPages } from './reports';

export const insight: Feature = {
  pages: [...organisationPages, ...marketPages, ...forecastPages, ...reportPages],
  slots: {
    dashboard: [
      lazy(() => import('./dashboard/deadlines-card')),
      lazy(() => import('./dashboard/rival-wins-card')),
      lazy(() => import('./dashboard/trend-card')),
    ],
    searchActions: [marketButton],
    organisationActions: [lazy(() => import('./organisations/profile-link'))],
  },
};
