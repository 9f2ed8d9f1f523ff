import type { Feature } from '@tw/ui';
import { lazy } from 'react';

export const guide: Feature = {
  slots: {
    overlay: [lazy(() => import('./first-visit/first-visit'))],
    topBar: [lazy(() => import('./functions/function-guide-button'))],
  },
};
