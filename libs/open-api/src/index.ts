import { sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const openApi: Feature = {
  pages: [{ ...sitemap.openApi, component: lazy(() => import('./open-api-page')) }],
};
