import { clearRecentSearches, listRecentSearches } from '@tw/contract';
import { route } from '@tw/server-platform';
import { collection } from '@tw/vocabulary';
import type { RecentSearches } from './recent-searches.repository';

export const recentSearchRoutes = (recent: RecentSearches) => [
  ...collection.options.map((searched) =>
    route(listRecentSearches[searched], ({ viewer }) => recent.of(viewer.userId, searched)),
  ),
  route(clearRecentSearches, ({ input, viewer }) => recent.forget(viewer.userId, input.collection)),
];
