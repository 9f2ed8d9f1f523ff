import type { UpToNotices } from '@tw/server-notices';
import type { NoticeIndex } from './notice-index/notice-index';
import { createRecentSearchesRepository } from './recent/recent-searches.repository';
import { createRestrict } from './results/restrict';
import { createSynonymsRepository } from './words/synonyms.repository';

export const createParts = (lower: UpToNotices, index: NoticeIndex) => ({
  ...lower,
  index,
  recent: createRecentSearchesRepository(lower.platform),
  synonyms: createSynonymsRepository(lower.platform.tables()),
  restrict: createRestrict({ ...lower, index }),
});

export type Parts = ReturnType<typeof createParts>;
