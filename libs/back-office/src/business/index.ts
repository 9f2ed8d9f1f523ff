import type { Page } from '@tw/ui';

export const businessPages: Page[] = [];
