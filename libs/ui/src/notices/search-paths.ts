import type { Collection } from '@tw/contract';

export const searchPaths: Record<Collection, string> = {
  notice: '/informationQuery/bid',
  approval: '/informationQuery/approve',
  proposed: '/informationQuery/build',
};
