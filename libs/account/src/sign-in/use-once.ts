import { failureMessage } from '@tw/api';
import { useEffect, useRef, useState } from 'react';

/** Runs `work` when the page opens and never again, since it spends a ticket. Gives why it failed. */
export function useOnce(work: () => Promise<unknown>) {
  const started = useRef(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    work().catch((error: unknown) => setFailure(failureMessage(error)));
  }, [work]);
  return failure;
}
