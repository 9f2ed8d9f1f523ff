import type { Feature } from '@tw/ui';
import { lazy } from 'react';
import { marketButton, marketPages } from './market';
import { organisationPages } from './organisations';

export const analysis: Feature = {
  pages: [...organisationPages, ...marketPages],
  slots: {
    searchActions: [marketButton],
    organisationActions: [lazy(() => import('./organisations/profile-link'))],
  },
};
