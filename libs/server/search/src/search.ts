import type { NoticeSort, SearchFacet } from '@tw/contract';
import { accountClosed } from '@tw/server-identity';
import type { Membership } from '@tw/server-membership';
import type { Notices } from '@tw/server-notices';
import { on, type Platform, type ServerModule } from '@tw/server-platform';
import type { NoticeQuery } from '@tw/vocabulary';
import { createIndexer } from './indexing/indexer';
import { createRebuilder } from './indexing/rebuilder';
import { answeringWhenWhole } from './indexing/when-whole';
import type { NoticeIndex, Selection, Slice } from './notice-index/notice-index';
import { optionRoutes } from './options/options.routes';
import { createRecentSearchesRepository } from './recent/recent-searches.repository';
import { recentSearchRoutes } from './recent/recent-searches.routes';
import { fullRegions } from './results/full-regions';
import { createRestrict } from './results/restrict';
import { createResults } from './results/results';
import { resultRoutes } from './results/results.routes';
import { searchMigrations, type Tables } from './search.migrations';
import { createSuggestions } from './words/suggestions';
import { synonymEditorRoutes } from './words/synonym-editor.routes';
import { createSynonymsRepository } from './words/synonyms.repository';
import { tradeTree } from './words/trade-words';
import { wordRoutes } from './words/words.routes';

interface Dependencies {
  platform: Platform;
  membership: Membership;
  notices: Notices;
  /** Closed with the module. */
  index: NoticeIndex;
}

export function createSearch({ platform, membership, notices, index: unchecked }: Dependencies) {
  const { clock } = platform;
  const db = platform.tables<Tables>();
  const indexing = { platform, notices, index: unchecked };
  const rebuilder = createRebuilder(indexing);
  const indexer = createIndexer(indexing, rebuilder);
  const index = answeringWhenWhole(unchecked, rebuilder.isWhole);
  const recent = createRecentSearchesRepository(platform);
  const synonyms = createSynonymsRepository(db);
  const restrict = createRestrict({ clock, membership, notices });
  const results = createResults({ index, restrict, notices, membership, recent });
  const suggestions = createSuggestions({ index, restrict, synonyms, notices });

  const module: ServerModule = {
    migrations: searchMigrations,
    inputFields: { regions: fullRegions },
    routes: [
      ...resultRoutes(results),
      ...wordRoutes(suggestions, synonyms),
      ...synonymEditorRoutes(platform, synonyms),
      ...recentSearchRoutes(recent),
      ...optionRoutes(index, clock),
    ],
    jobs: [
      ...indexer.jobs,
      rebuilder.job,
      on(accountClosed, 'search.erase', ({ userId }) => recent.forget(userId)),
    ],
    checks: [rebuilder.check],
    close: () => index.close(),
  };

  return {
    ...module,
    restrict,
    tradeTree,
    /** A query with no level's limits, for the operator. */
    unrestricted: (query: NoticeQuery): Selection => ({ query, now: clock.now() }),
    find: (selection: Selection, slice: Slice) => index.search(selection, slice),
    count: async (selection: Selection) =>
      (await index.search(selection, { sort: 'date', limit: 0 })).total,
    aggregate: (selection: Selection, facets: readonly SearchFacet[]) =>
      index.aggregate(selection, facets),
    scan: (selection: Selection, sort: NoticeSort = 'date') => index.scan(selection, sort),
    ids: (selection: Selection) => index.ids(selection),
    newestId: () => index.newestId(),
    catchUp: indexer.catchUp,
    indexWaiting: indexer.indexWaiting,
    reindex: rebuilder.reindex,
    /** As `reindex`, for a store that no other process has open. */
    buildIndex: rebuilder.build,
    isWhole: rebuilder.isWhole,
    personalData: async (userId: number) => ({ recentSearches: await recent.of(userId) }),
  };
}

export type Search = ReturnType<typeof createSearch>;
