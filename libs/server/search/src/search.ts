import type { NoticeSort, SearchFacet } from '@tw/contract';
import { accountClosed } from '@tw/server-identity';
import type { UpToNotices } from '@tw/server-notices';
import { on } from '@tw/server-platform';
import type { NoticeQuery } from '@tw/vocabulary';
import { createIndexer } from './indexing/indexer';
import { createRebuilder, type IndexingDependencies } from './indexing/rebuilder';
import { answeringWhenWhole } from './indexing/when-whole';
import type { Selection, Slice } from './notice-index/notice-index';
import { optionRoutes } from './options/options.routes';
import { createParts } from './parts';
import { recentSearchRoutes } from './recent/recent-searches.routes';
import { fullRegions } from './results/full-regions';
import { createResults } from './results/results';
import { resultRoutes } from './results/results.routes';
import { searchMigrations } from './search.migrations';
import { falseFriendRoutes } from './words/false-friends.routes';
import { createSuggestions } from './words/suggestions';
import { synonymEditorRoutes } from './words/synonym-editor.routes';
import { tradeTree } from './words/trade-words';
import { wordRoutes } from './words/words.routes';

/** The index is closed with the module. */
export function createSearch(lower: IndexingDependencies) {
  const { platform } = lower;
  const { clock } = platform;
  const rebuilder = createRebuilder(lower);
  const indexer = createIndexer(lower, rebuilder);
  const parts = createParts(lower, answeringWhenWhole(lower.index, rebuilder.isWhole));
  const { index, recent, synonyms, falseFriends, restrict } = parts;

  return {
    migrations: searchMigrations,
    inputFields: { regions: fullRegions },
    routes: [
      ...resultRoutes(createResults(parts)),
      ...wordRoutes(createSuggestions(parts), synonyms),
      ...synonymEditorRoutes(platform, synonyms),
      ...falseFriendRoutes(falseFriends),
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
export type UpToSearch = UpToNotices & { search: Search };
