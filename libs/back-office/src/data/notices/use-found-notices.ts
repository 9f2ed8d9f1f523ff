import { endpoint } from '@tw/api';
import {
  searchApprovals,
  searchNotices,
  searchProposedProjects,
  type NoticeSummary,
} from '@tw/contract';
import { getCuratedNotice } from '@tw/contract-curation';
import { splitWords } from '@tw/notice-screens';
import type { Collection } from '@tw/vocabulary';
import { staffQuery } from '../../staff-calls';

export type FoundNotice = Pick<
  NoticeSummary,
  'id' | 'collection' | 'title' | 'kind' | 'publishedAt' | 'buyer'
>;

const useOne = endpoint(getCuratedNotice).query({ provides: ['Office'], quiet: true }).useQuery;
const useNotices = staffQuery(searchNotices);
const useApprovals = staffQuery(searchApprovals);
const useProposed = staffQuery(searchProposedProjects);

/** A member who reports a fault sends the address of its page. */
const idIn = (text: string) =>
  Number(/(?:^#|\/detail\/\w+\/)(\d{1,12})/.exec(text)?.[1]) || undefined;

/** The notices with these words in their titles, or the one that `#id` or a page's address names. */
export function useFoundNotices(
  text: string,
  collection: Collection,
  { page, size }: { page: number; size: number },
) {
  const id = idIn(text);
  const search = {
    keywords: splitWords(text),
    scope: 'title',
    withFacets: false,
    page,
    size,
  } as const;
  const only = (wanted: Collection) => ({
    skip: !text || id !== undefined || collection !== wanted,
  });
  const lists = {
    notice: useNotices(search, only('notice')),
    approval: useApprovals(search, only('approval')),
    proposed: useProposed(search, only('proposed')),
  };
  const one = useOne({ id: id ?? 0 }, { skip: id === undefined });
  if (id === undefined) return lists[collection];
  const found = one.isError ? undefined : one.currentData;
  const data = found && { total: 1, items: [{ ...found, ...found.facts }] };
  return { ...one, data, currentData: data };
}
