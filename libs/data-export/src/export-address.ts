import type { NoticeQuery } from '@tw/contract';
import { queryToParams } from '@tw/ui';

export type Source = 'query' | 'awards' | 'stars';

export function exportAddress(source: Source, query: NoticeQuery) {
  const params = queryToParams(query);
  if (source !== 'query') params.set('source', source);
  return `/dataServer/DataExport${params.size > 0 ? `?${params}` : ''}`;
}
