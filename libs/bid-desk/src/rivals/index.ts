import { lazy } from 'react';

export const rivalPanels = [
  lazy(() => import('./rivals-panel')),
  lazy(() => import('./price-panel')),
];
