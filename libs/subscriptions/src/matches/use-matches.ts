import { endpoint } from '@tw/api';
import { searchWindow } from '@tw/contract';
import { listSubscriptionMatches, markSubscriptionRead } from '@tw/contract-subscriptions';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { useRefetchOnArrival } from '../use-arrivals';

const size = 20;

const { useQuery } = endpoint(listSubscriptionMatches).query({
  provides: ['Matches', 'Marks'],
  quiet: true,
});
const { useMutation: useMarkRead } = endpoint(markSubscriptionRead).mutation({
  invalidates: ['Subscriptions', 'Matches'],
});

/** The first page follows arrivals; later ones stay as the first was when it was left. */
export function useMatches(id: number) {
  const [params, setParams] = useSearchParams();
  const unreadOnly = params.has('unread');
  const [place, setPlace] = useState<{ page: number; upToId?: number }>({ page: 1 });
  const query = useQuery({ id, unreadOnly, size, ...place }, { refetchOnMountOrArgChange: true });
  useRefetchOnArrival(query);
  const [markRead, { isLoading: marking }] = useMarkRead();
  const newestId = query.data?.newestId;
  const total = Math.min(query.data?.total ?? 0, searchWindow);

  function turnTo(page: number) {
    setPlace({ page, upToId: page > 1 ? newestId : undefined });
  }

  return {
    query,
    unreadOnly,
    paging: { total, size, page: place.page, onChange: turnTo },
    turnOn() {
      if (place.page * size >= total) return;
      turnTo(place.page + 1);
      window.scrollTo({ top: 0 });
    },
    marking,
    showUnreadOnly(only: boolean) {
      setPlace({ page: 1 });
      setParams({ monitorId: `${id}`, ...(only && { unread: '1' }) }, { replace: true });
    },
    async markAllRead() {
      await markRead({ id, upToId: newestId });
      if (unreadOnly) setPlace({ page: 1 });
    },
  };
}
