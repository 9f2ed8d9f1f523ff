import type { NoticeSort } from '@tw/contract';
import type { Search, Selection } from '@tw/server-search';

export async function firstIdsOf(
  search: Search,
  selection: Selection,
  sort: NoticeSort,
  limit: number,
) {
  const ids: number[] = [];
  for await (const batch of search.scan(selection, sort)) {
    if (ids.push(...batch) >= limit) break;
  }
  return ids.slice(0, limit);
}
