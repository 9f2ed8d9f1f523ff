import { paths, sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';
import { fitPages, fitPanels } from './fit';
import { rivalPanels } from './rivals';

export const bidDesk: Feature = {
  pages: [
    {
      ...sitemap.pipeline,
      right: 'bidDesk',
      component: lazy(() => import('./pipeline/pipeline-page')),
    },
    {
      ...sitemap.bidCard,
      under: paths.pipeline,
      right: 'bidDesk',
      component: lazy(() => import('./card/card-page')),
    },
    {
      ...sitemap.deposits,
      right: 'bidDesk',
      component: lazy(() => import('./deposits/deposits-page')),
    },
    ...fitPages,
    { ...sitemap.officeHolidays, component: lazy(() => import('./holidays/holidays-page')) },
  ],
  slots: {
    noticeActions: [lazy(() => import('./adding/notice-button'))],
    noticeRowActions: [lazy(() => import('./adding/row-button'))],
    noticeAnswer: fitPanels,
    noticePanels: rivalPanels,
    dashboard: [lazy(() => import('./pipeline/next-dates-card'))],
  },
};
