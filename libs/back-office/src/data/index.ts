import type { Page } from '@tw/ui';

export const dataPages: Page[] = [];
