import { useEffect, useEffectEvent } from 'react';

/** Listens for as long as the component is shown. */
export function useWindowEvent(type: string, handle: (event: Event) => unknown) {
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: Event) => void onEvent(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}
