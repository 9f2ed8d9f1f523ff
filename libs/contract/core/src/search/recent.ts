import { collection, instant, noticeQuery } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

const recentIn = (path: string, what: string) =>
  call({
    method: 'GET',
    path,
    summary: `The member’s latest searches of ${what}, newest first`,
    access: 'member',
    output: z.array(z.object({ query: noticeQuery, searchedAt: instant })),
  });

export const listRecentSearches = {
  notice: recentIn('/workbench/api/document/recentSearch', 'notices'),
  approval: recentIn('/workbench/api/approval/recentSearch', 'approvals'),
  proposed: recentIn('/workbench/api/designed/recentSearch', 'proposed projects'),
};

export const clearRecentSearches = call({
  method: 'DELETE',
  path: '/workbench/api/recent-searches/{collection}',
  summary: 'Forget the member’s searches of one collection',
  access: 'member',
  input: z.object({ collection }),
});

export const listSuggestedSearches = call({
  method: 'GET',
  path: '/workbench/api/document/recommendSearch',
  summary: 'The trades that the newest titles name most',
  access: 'member',
  input: z.object({ collection: collection.default('notice') }),
  output: z.array(z.string()),
});
