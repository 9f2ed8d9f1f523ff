import type { UpToNotices } from '@tw/server-notices';
import type { NoticeIndex } from './notice-index/notice-index';
import { createRecentSearchesRepository } from './recent/recent-searches.repository';
import { createRestrict } from './results/restrict';
import { createFalseFriendsRepository } from './words/false-friends.repository';
import { createSynonymsRepository } from './words/synonyms.repository';

export const createParts = (lower: UpToNotices, index: NoticeIndex) => ({
  ...lower,
  index,
  recent: createRecentSearchesRepository(lower.platform),
  synonyms: createSynonymsRepository(lower.platform.tables()),
  restrict: createRestrict({ ...lower, index }),
  falseFriends: createFalseFriendsRepository(lower.platform.tables()),
});

export type Parts = ReturnType<typeof createParts>;
