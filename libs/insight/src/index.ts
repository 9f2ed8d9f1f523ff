import { paths, sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const insight: Feature = {
  pages: [
    {
      ...sitemap.organisationQuery,
      right: 'enterpriseAnalysis',
      component: lazy(() => import('./organisations/directory/query-page')),
    },
    {
      ...sitemap.organisationBase,
      right: 'enterpriseAnalysis',
      component: lazy(() => import('./organisations/directory/base-page')),
    },
    {
      ...sitemap.organisation,
      under: paths.ownerSubscriptions,
      right: 'enterpriseAnalysis',
      component: lazy(() => import('./organisations/profile/profile-page')),
    },
    {
      ...sitemap.organisationHistory,
      under: paths.ownerSubscriptions,
      right: 'enterpriseAnalysis',
      component: lazy(() => import('./organisations/history-page')),
    },
    {
      ...sitemap.organisationGraph,
      under: paths.ownerSubscriptions,
      right: 'enterpriseAnalysis',
      component: lazy(() => import('./organisations/graph/graph-page')),
    },
    {
      ...sitemap.market,
      right: 'marketAnalysis',
      component: lazy(() => import('./market/market-page')),
    },
    {
      ...sitemap.marketPart,
      under: paths.market,
      right: 'marketAnalysis',
      component: lazy(() => import('./market/part-page')),
    },
    {
      ...sitemap.rankings,
      right: 'rankings',
      component: lazy(() => import('./market/rankings-page')),
    },
    {
      ...sitemap.forecasts,
      right: 'forecasts',
      component: lazy(() => import('./forecasts/forecasts-page')),
    },
    {
      ...sitemap.forecast,
      name: 'ForecastDetail',
      under: paths.forecasts,
      right: 'forecasts',
      component: lazy(() => import('./forecasts/forecast-page')),
    },
    // Neither names a right: a member without it sees the sample, and keeps the reports made before.
    { ...sitemap.enterpriseReports, component: lazy(() => import('./reports/enterprise-page')) },
    { ...sitemap.industryReports, component: lazy(() => import('./reports/industry-page')) },
  ],
  slots: {
    dashboard: [
      lazy(() => import('./dashboard/deadlines-card')),
      lazy(() => import('./dashboard/rival-wins-card')),
      lazy(() => import('./dashboard/trend-card')),
    ],
    searchActions: [lazy(() => import('./market/market-button'))],
    organisationActions: [lazy(() => import('./organisations/profile-link'))],
  },
};
