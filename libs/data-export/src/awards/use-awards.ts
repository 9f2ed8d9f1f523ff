import { endpoint } from '@tw/api';
import { searchNotices, searchWindow, type SearchSnapshot } from '@tw/contract';
import { keptToAwards } from '@tw/contract-exports';
import { queryFromParams, queryToParams } from '@tw/notice-screens';
import type { NoticeQuery } from '@tw/vocabulary';
import { useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';

const { useQuery: useSearch } = endpoint(searchNotices).query({ provides: ['Notices'] });

const size = 20;

type AwardSort = 'date' | 'amount';

/** The awards that the address describes. Later pages keep to the notices of the first. */
export function useAwards() {
  const [params, setParams] = useSearchParams();
  const query = useMemo(() => queryFromParams(params), [params]);
  const sort: AwardSort = params.get('sort') === 'amount' ? 'amount' : 'date';
  const [place, setPlace] = useState<{ search: string; page: number; snapshot?: SearchSnapshot }>();
  const { page, snapshot } =
    place?.search === String(params) ? place : { page: 1, snapshot: undefined };

  const { collection, ...conditions } = keptToAwards(query);
  const results = useSearch({ ...conditions, sort, page, size, snapshot, withFacets: false });

  function show(changed: NoticeQuery, order: AwardSort) {
    const next = queryToParams(changed);
    if (order !== 'date') next.set('sort', order);
    setParams(next);
  }

  return {
    query,
    sort,
    page,
    results,
    paging: { total: Math.min(results.data?.total ?? 0, searchWindow), size },
    setQuery: (changed: NoticeQuery) => show(changed, sort),
    setSort: (order: AwardSort) => show(query, order),
    setPage: (chosen: number) =>
      setPlace({ search: String(params), page: chosen, snapshot: results.data?.snapshot }),
  };
}
