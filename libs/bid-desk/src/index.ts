import type { Feature } from '@tw/ui';
import { fitPages, fitPanels } from './fit';
import { rivalPanels } from './rivals';

export const bidDesk: Feature = {
  pages: fitPages,
  slots: { noticePanels: [...fitPanels, ...rivalPanels] },
};
