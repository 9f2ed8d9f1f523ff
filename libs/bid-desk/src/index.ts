import type { Feature } from '@tw/ui';

export const bidDesk: Feature = {};
