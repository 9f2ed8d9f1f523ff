import { paths, sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const dataExport: Feature = {
  pages: [
    { ...sitemap.exports, component: lazy(() => import('./exporting/export-page')) },
    {
      ...sitemap.exportTemplates,
      under: paths.exports,
      component: lazy(() => import('./templates/templates-page')),
    },
    { ...sitemap.awards, component: lazy(() => import('./awards/awards-page')) },
  ],
  slots: { searchActions: [lazy(() => import('./export-button'))] },
};
