import type { Feature } from '@tw/ui';

export const services: Feature = {};
