import type { Collection } from '@tw/vocabulary';

export const collectionTitles: Record<Collection, string> = {
  notice: '招投标查询',
  approval: '审批项目查询',
  proposed: '拟在建项目查询',
};

/** What the rows of each collection are called. */
export const collectionNouns: Record<Collection, string> = {
  notice: '公告',
  approval: '审批项目',
  proposed: '拟在建项目',
};
