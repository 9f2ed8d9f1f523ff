import { endpoint } from '@tw/api';
import type { OutputOf } from '@tw/contract';
import { getTriagePulse, listTriage, type TriageRow } from '@tw/contract-triage';
import { distinct } from '@tw/vocabulary';
import { useEffect, useEffectEvent } from 'react';

export type Triage = OutputOf<typeof listTriage>;

const { useQuery: useList } = endpoint(listTriage).query({
  provides: ['Triage', 'Subscriptions'],
  quiet: true,
});
const { useQuery: usePulse } = endpoint(getTriagePulse).query({ quiet: true });

const pulseMs = 3000;
const newNoticesMs = 60_000;

/** The list, which follows what colleagues do within a pulse. */
export function useTriage() {
  const query = useList(undefined, {
    refetchOnMountOrArgChange: true,
    pollingInterval: newNoticesMs,
    skipPollingIfUnfocused: true,
  });
  const { data, isFetching, refetch } = query;
  const { currentData: pulse, fulfilledTimeStamp } = usePulse(
    { since: data?.at ?? 0 },
    { skip: !data, pollingInterval: pulseMs },
  );
  const catchUp = useEffectEvent(() => {
    if (pulse && pulse.version !== data?.version && !isFetching) void refetch();
  });
  useEffect(() => catchUp(), [fulfilledTimeStamp]);

  function lookersOf({ calls, lookerIds }: TriageRow) {
    const lately = pulse?.looks.filter(({ noticeId }) => calls.some(({ id }) => id === noticeId));
    const userIds = distinct([...lookerIds, ...(lately ?? []).map(({ userId }) => userId)]);
    return userIds.flatMap((id) => data?.team.find(({ userId }) => userId === id)?.name ?? []);
  }

  return { query, lookersOf };
}
