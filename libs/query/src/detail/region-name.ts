import type { NoticeFacts } from '@tw/vocabulary';

/** A municipality is its own city, and is named once. */
export const regionName = ({
  province,
  city,
  county,
}: Pick<NoticeFacts, 'province' | 'city' | 'county'>) =>
  [...new Set([province, city, county])].filter(Boolean).join(' ');
