import type { Collection } from '@tw/vocabulary';

/** What the rows of each collection are called. */
export const collectionNouns: Record<Collection, string> = {
  notice: '公告',
  approval: '审批项目',
  proposed: '拟在建项目',
};
