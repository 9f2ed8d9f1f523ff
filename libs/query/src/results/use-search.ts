import { noticeSort, searchWindow, type NoticeSort, type SearchRequest } from '@tw/contract';
import { faultOfWords, queryFromParams, queryToParams, splitWords } from '@tw/notice-screens';
import type { Collection, NoticeQuery } from '@tw/vocabulary';
import { useMemo, useState, type RefObject } from 'react';
import { useSearchParams } from 'react-router';
import { searchEndpoints } from './search-endpoints';

export const pageSize = 20;
export const lastPage = searchWindow / pageSize;

function paramsOf(query: NoticeQuery, sort: NoticeSort, page = 1) {
  const params = queryToParams({ ...query, collection: 'notice' });
  if (sort !== 'date') params.set('sort', sort);
  if (page > 1) params.set('page', String(page));
  return params;
}

/** What holds the pages of one search together while notices arrive. It is not worth sharing, so not in the address. */
interface Anchor extends Pick<SearchRequest, 'snapshot' | 'after'> {
  search: string;
  page: number;
}

/** The search that the address describes, its results, and the ways to change it. */
export function useSearch(collection: Collection, box: RefObject<HTMLInputElement | null>) {
  const [params, setParams] = useSearchParams();
  const query = useMemo(() => ({ ...queryFromParams(params), collection }), [params, collection]);
  const sort = noticeSort.safeParse(params.get('sort')).data ?? 'date';
  const page = Math.min(lastPage, Math.max(1, Math.trunc(Number(params.get('page'))) || 1));
  const search = String(paramsOf(query, sort));

  const [anchor, setAnchor] = useState<Anchor | null>(null);
  const held = anchor?.search === search ? anchor : null;
  const { collection: _collection, qualifications: qcodes, scope: dtype, ...conditions } = query;
  const { useQuery: useResults } = searchEndpoints[collection];
  const results = useResults(
    {
      ...conditions,
      qcodes,
      dtype,
      sort,
      page,
      size: pageSize,
      snapshot: held?.snapshot,
      after: held?.page === page ? held.after : undefined,
    },
    { refetchOnMountOrArgChange: true },
  );

  /** Words that stand in the box, not yet searched for, go along with any other change. */
  function withTyped(changed: NoticeQuery): NoticeQuery {
    const typed = box.current?.value;
    if (typed === undefined || changed.keywords !== query.keywords) return changed;
    const keywords = splitWords(typed);
    const isNew = typed !== query.keywords.join(' ') && !faultOfWords(keywords);
    return isNew ? { ...changed, keywords } : changed;
  }

  function show(next: URLSearchParams) {
    setAnchor(null);
    if (String(next) !== String(params)) setParams(next);
    else if (!held) void results.refetch();
  }

  return {
    query,
    sort,
    page,
    results,
    setQuery: (changed: NoticeQuery) => show(paramsOf(withTyped(changed), sort)),
    setSort: (changed: NoticeSort) => show(paramsOf(withTyped(query), changed)),
    setPage(wanted: number) {
      const { snapshot, next } = results.currentData ?? {};
      const after = wanted === page + 1 ? (next ?? undefined) : undefined;
      setAnchor({ search, page: wanted, snapshot: snapshot ?? held?.snapshot, after });
      setParams(paramsOf(query, sort, wanted));
    },
  };
}

export type SearchState = ReturnType<typeof useSearch>;
