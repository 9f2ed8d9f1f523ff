import { paths, type NoticeSort } from '@tw/contract';
import { queryToParams } from '@tw/notice-screens';
import type { NoticeQuery } from '@tw/vocabulary';

export type Source = 'query' | 'awards' | 'stars';

export function exportAddress(source: Source, query: NoticeQuery, sort: NoticeSort = 'date') {
  const params = queryToParams(query);
  if (sort !== 'date') params.set('sort', sort);
  if (source !== 'query') params.set('source', source);
  return params.size > 0 ? `${paths.exports}?${params}` : paths.exports;
}
