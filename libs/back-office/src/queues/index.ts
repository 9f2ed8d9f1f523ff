import type { Page } from '@tw/ui';

export const queuePages: Page[] = [];
