import { endpoint } from '@tw/api';
import { getNewestNoticeId } from '@tw/contract-subscriptions';
import { useEffect, useRef } from 'react';

const pollMs = 3000;

const { useQuery: useNewestNoticeId } = endpoint(getNewestNoticeId).query({ quiet: true });

/** Asks a query again whenever notices have arrived, which one cheap poll tells for the whole page. */
export function useRefetchOnArrival({ refetch }: { refetch: () => unknown }) {
  const { data: newestId } = useNewestNoticeId(undefined, { pollingInterval: pollMs });
  const seenId = useRef(newestId);

  useEffect(() => {
    if (seenId.current !== undefined && seenId.current !== newestId) refetch();
    seenId.current = newestId;
  }, [newestId, refetch]);
}
