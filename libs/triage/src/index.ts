import { sitemap } from '@tw/contract';
import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const triage: Feature = {
  pages: [{ ...sitemap.triage, right: 'bidDesk', component: lazy(() => import('./triage-page')) }],
};
