import { skipToken } from '@reduxjs/toolkit/query';
import { endpoint } from '@tw/api';
import { noticeSort, type NoticeSort } from '@tw/contract';
import { draftAwardExport, draftQueryExport, draftStarExport } from '@tw/contract-exports';
import { queryFromParams } from '@tw/notice-screens';
import type { NoticeQuery } from '@tw/vocabulary';
import { useMemo } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { exportAddress, type Source } from '../export-address';

// A draft is placed once and names the quota left, so a new one follows each change of either.
const options = { provides: ['Quotas' as const], quiet: true };
const { useQuery: useQueryDraft } = endpoint(draftQueryExport).query(options);
const { useQuery: useAwardDraft } = endpoint(draftAwardExport).query(options);
const { useQuery: useStarDraft } = endpoint(draftStarExport).query(options);

const fresh = { refetchOnMountOrArgChange: true };

/** What the address asks to export, and the server's count of it. */
export function useDraft() {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const query = useMemo(() => queryFromParams(params), [params]);
  const sort = noticeSort.safeParse(params.get('sort')).data ?? 'date';
  const source: Source =
    (['awards', 'stars'] as const).find((name) => name === params.get('source')) ?? 'query';

  const drafts = {
    query: useQueryDraft(source === 'query' ? { ...query, sort } : skipToken, fresh),
    awards: useAwardDraft(source === 'awards' ? { ...query, sort } : skipToken, fresh),
    stars: useStarDraft(source === 'stars' ? undefined : skipToken, fresh),
  };

  return {
    source,
    query,
    sort,
    draft: drafts[source],
    choose: (chosen: Source, changed: NoticeQuery, order: NoticeSort = sort) =>
      void navigate(exportAddress(chosen, changed, order), { replace: true }),
  };
}

export type Choice = ReturnType<typeof useDraft>;
