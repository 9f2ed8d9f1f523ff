import { noticeSort, searchWindow, type NoticeSort, type SearchRequest } from '@tw/contract';
import {
  faultOfWords,
  queryFromParams,
  queryToParams,
  splitWords,
  useFalseFriends,
} from '@tw/notice-screens';
import type { Collection, NoticeQuery } from '@tw/vocabulary';
import { useMemo, useState, type RefObject } from 'react';
import { useSearchParams } from 'react-router';
import { searchEndpoints } from './search-endpoints';

export const pageSize = 20;
export const lastPage = searchWindow / pageSize;

export const hasWords = ({ keywords, anyWords }: NoticeQuery) =>
  keywords.length + anyWords.length > 0;

const usualSort = (query: NoticeQuery): NoticeSort => (hasWords(query) ? 'relevance' : 'date');

/** How the results are listed. `sort` is absent until the member chooses one. */
interface View {
  sort?: NoticeSort;
  fold: boolean;
}

function paramsOf(query: NoticeQuery, { sort, fold }: View, page = 1) {
  const params = queryToParams({ ...query, collection: 'notice' });
  if (sort && sort !== usualSort(query)) params.set('sort', sort);
  if (!fold) params.set('fold', 'false');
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
  const chosen = noticeSort.safeParse(params.get('sort')).data;
  const view = {
    sort: chosen === 'relevance' ? undefined : chosen,
    fold: params.get('fold') !== 'false',
  };
  const sort = view.sort ?? usualSort(query);
  const withIgnored = useFalseFriends();
  const page = Math.min(lastPage, Math.max(1, Math.trunc(Number(params.get('page'))) || 1));
  const search = String(paramsOf(query, view));

  const [anchor, setAnchor] = useState<Anchor | null>(null);
  const held = anchor?.search === search ? anchor : null;
  const { collection: _collection, qualifications: qcodes, scope: dtype, ...conditions } = query;
  const { useQuery: useResults } = searchEndpoints[collection];
  const asked = { ...conditions, qcodes, dtype, sort };
  const results = useResults(
    {
      ...asked,
      fold: view.fold,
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

  function show(changed: NoticeQuery, changes?: Partial<View>) {
    const next = paramsOf(withIgnored(withTyped(changed), query), { ...view, ...changes });
    setAnchor(null);
    if (String(next) !== String(params)) setParams(next);
    else if (!held) void results.refetch();
  }

  return {
    query,
    sort,
    fold: view.fold,
    asked,
    page,
    results,
    setQuery: (changed: NoticeQuery) => show(changed),
    setSort: (changed: NoticeSort) => show(query, { sort: changed }),
    setFold: (fold: boolean) => show(query, { fold }),
    setPage(wanted: number) {
      const { snapshot, next } = results.currentData ?? {};
      const after = wanted === page + 1 ? (next ?? undefined) : undefined;
      setAnchor({ search, page: wanted, snapshot: snapshot ?? held?.snapshot, after });
      setParams(paramsOf(query, view, wanted));
    },
  };
}

export type SearchState = ReturnType<typeof useSearch>;
