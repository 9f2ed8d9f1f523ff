import { useEffect } from 'react';

/** Asks again and again while a job is at work on what the query shows. */
export function usePolling(
  { refetch }: { refetch: () => unknown },
  isBusy: unknown,
  everyMs = 1000,
) {
  const isOn = Boolean(isBusy);
  useEffect(() => {
    if (!isOn) return undefined;
    const timer = setInterval(refetch, everyMs);
    return () => clearInterval(timer);
  }, [isOn, refetch, everyMs]);
}
