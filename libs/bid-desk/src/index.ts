import { bidPipelinePath } from '@tw/contract-bid-desk';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';
import { fitPages, fitPanels } from './fit';
import { rivalPanels } from './rivals';

export const bidDesk: Feature = {
  pages: [
    {
      path: bidPipelinePath,
      title: '投标看板',
      right: 'bidDesk',
      component: lazy(() => import('./pipeline/pipeline-page')),
    },
    {
      path: `${bidPipelinePath}/:id`,
      under: bidPipelinePath,
      title: '投标项目',
      right: 'bidDesk',
      component: lazy(() => import('./card/card-page')),
    },
    {
      path: '/bidDesk/deposits',
      title: '保证金',
      right: 'bidDesk',
      component: lazy(() => import('./deposits/deposits-page')),
    },
    ...fitPages,
    {
      path: '/office/holidays',
      title: '节假日',
      component: lazy(() => import('./holidays/holidays-page')),
    },
  ],
  slots: {
    noticeActions: [lazy(() => import('./adding/notice-button'))],
    noticeRowActions: [lazy(() => import('./adding/row-button'))],
    noticePanels: [...fitPanels, ...rivalPanels],
    dashboard: [lazy(() => import('./pipeline/next-dates-card'))],
  },
};
