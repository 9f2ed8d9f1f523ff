import { useEffect, useState } from 'react';

/** The value once it has stood still. An object must keep its identity between renders. */
export function useDebounced<Value>(value: Value, delayMs = 300) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
