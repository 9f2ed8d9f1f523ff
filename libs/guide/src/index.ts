import { sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const guide: Feature = {
  pages: [
    { ...sitemap.setUp, access: 'base', component: lazy(() => import('./set-up/set-up-page')) },
  ],
  slots: {
    overlay: [lazy(() => import('./first-visit/first-visit'))],
    lockedPage: [lazy(() => import('./set-up/meanwhile-panel'))],
    topBar: [lazy(() => import('./functions/function-guide-button'))],
  },
};
