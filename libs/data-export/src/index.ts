import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const dataExport: Feature = {
  pages: [
    {
      path: '/dataServer/DataExport',
      title: '数据导出',
      component: lazy(() => import('./exporting/export-page')),
    },
    {
      path: '/exportIndex',
      under: '/dataServer/DataExport',
      title: '导出模板',
      component: lazy(() => import('./templates/templates-page')),
    },
    {
      path: '/dataServer/BiddingDatabase',
      title: '中标数据库',
      component: lazy(() => import('./awards/awards-page')),
    },
  ],
  slots: { searchActions: [lazy(() => import('./export-button'))] },
};
