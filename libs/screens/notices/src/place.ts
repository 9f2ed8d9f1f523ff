import type { NoticeSummary } from '@tw/contract';
import { shortProvince } from '@tw/vocabulary';

/** `江苏 · 南京市`. A municipality is its own city, and is named once. */
export function describePlace({ province, city }: Pick<NoticeSummary, 'province' | 'city'>) {
  if (province === null) return null;
  return shortProvince(province) + (city === null || city === province ? '' : ` · ${city}`);
}
