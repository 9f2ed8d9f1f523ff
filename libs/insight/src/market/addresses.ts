import { noticePath, paths } from '@tw/contract';
import { marketPart, type MarketPart } from '@tw/contract-insight';
import { queryToParams, searchAddress } from '@tw/notice-screens';
import type { NoticeQuery } from '@tw/vocabulary';

export const noticeAddress = ({ noticeId }: { noticeId: number }) =>
  noticePath({ id: noticeId, collection: 'notice' });

export const periodAddress = (query: NoticeQuery, { from, to }: { from: string; to: string }) =>
  searchAddress({ ...query, publishedFrom: from, publishedTo: to });

/** A province's row holds only the cities that the query chose in it. */
export function regionAddress(query: NoticeQuery, region: string) {
  const chosen = query.regions.filter((name) => name.startsWith(region));
  return searchAddress({ ...query, regions: chosen.length > 0 ? chosen : [region] });
}

export function partAddress(query: NoticeQuery, part: MarketPart) {
  const params = queryToParams(query);
  for (const [name, value] of Object.entries(part)) params.set(name, String(value));
  return `${paths.marketPart}?${params}`;
}

export const partIn = (params: URLSearchParams) =>
  marketPart
    .catch({ of: 'noRegion' })
    .parse({ of: params.get('of'), band: Number(params.get('band')), name: params.get('name') });
