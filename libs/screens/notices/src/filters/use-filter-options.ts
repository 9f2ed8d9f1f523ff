import { endpoint } from '@tw/api';
import { listIndustries, listNoticeChannels } from '@tw/contract';
import type { NoticeQuery } from '@tw/vocabulary';

const { useQuery: useChannels } = endpoint(listNoticeChannels).query();
const { useQuery: useIndustries } = endpoint(listIndustries).query();

/** The server's kinds and industries. What the query has chosen shows even while they are missing. */
export function useFilterOptions(query: NoticeQuery) {
  const { data: channels = [] } = useChannels();
  const { data: industries = [] } = useIndustries();
  return {
    kinds: [...channels.map(({ kind }) => kind), ...query.kinds],
    industries: [...industries, ...query.industries],
  };
}
