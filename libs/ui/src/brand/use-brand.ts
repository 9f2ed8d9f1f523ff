import { endpoint } from '@tw/api';
import { getPhoneConfig } from '@tw/contract';
import { minuteMs } from '@tw/vocabulary';
import { createContext, use, useEffect, useMemo, useState } from 'react';
import type { BrandConfig } from './brand-config';

export const BrandContext = createContext<BrandConfig | null>(null);

const { useQuery } = endpoint(getPhoneConfig).query({ provides: ['Brand'], quiet: true });

export const useBrandSettings = () => useQuery(undefined, { refetchOnMountOrArgChange: false });

/** The shell's brand, with the operator's settings laid over its defaults. */
export function useBrand() {
  const config = use(BrandContext);
  const { data } = useBrandSettings();
  if (!config) throw new Error('useBrand needs <Providers> above it');
  return useMemo(() => ({ ...config, demo: false, ...data }), [config, data]);
}

/** The server's time, to the minute. The browser's clock may be wrong, and a demo may replay the past. */
export function useNow() {
  const { data, fulfilledTimeStamp } = useBrandSettings();
  const [localNow, setLocalNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setLocalNow(Date.now()), minuteMs);
    return () => clearInterval(timer);
  }, []);
  return data && fulfilledTimeStamp
    ? data.now + Math.max(0, localNow - fulfilledTimeStamp)
    : localNow;
}
