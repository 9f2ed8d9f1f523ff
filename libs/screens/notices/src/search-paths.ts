import type { Collection } from '@tw/vocabulary';

export const searchPaths: Record<Collection, string> = {
  notice: '/informationQuery/bid',
  approval: '/informationQuery/approve',
  proposed: '/informationQuery/build',
};

/** A few rows of a collection, for a member whose level may not search it. */
export const samplePath = (collection: Collection) => `${searchPaths[collection]}/lookSample`;
