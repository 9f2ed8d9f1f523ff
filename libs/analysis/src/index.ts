import type { Feature } from '@tw/ui';
import { marketButton, marketPages } from './market';
import { organisationPages } from './organisations';

export const analysis: Feature = {
  pages: [...organisationPages, ...marketPages],
  slots: { searchActions: [marketButton] },
};
