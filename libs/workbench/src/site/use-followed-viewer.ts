import { useAppDispatch, viewerChanged } from '@tw/api';
import { useViewerQuery, useWindowEvent } from '@tw/ui';
import { useEffect, useRef } from 'react';

const pollMs = 15_000;

/**
 * The signed-in user, kept up to date. Staff, another window and the calendar all change what a
 * member may do, and whatever the server has answered so far is then asked for again.
 */
export function useFollowedViewer() {
  const dispatch = useAppDispatch();
  const { data, error, refetch } = useViewerQuery(undefined, { pollingInterval: pollMs });

  const look = () => document.hidden || refetch();
  useWindowEvent('focus', look);
  useWindowEvent('visibilitychange', look);

  const fingerprint =
    data &&
    JSON.stringify([
      data.level,
      data.rights,
      data.provinces,
      data.roles,
      data.user.isBxkc,
      data.ordersStamp,
    ]);
  const known = useRef(fingerprint);
  useEffect(() => {
    if (known.current && fingerprint && known.current !== fingerprint) dispatch(viewerChanged());
    known.current = fingerprint;
  }, [dispatch, fingerprint]);

  return { data, error };
}
