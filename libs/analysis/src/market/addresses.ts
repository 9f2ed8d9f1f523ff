import type { NoticeQuery, PartyRole } from '@tw/contract';
import { searchAddress } from '@tw/ui';

export const noticeAddress = ({ noticeId }: { noticeId: number }) => `/detail/notice/${noticeId}`;

export const periodAddress = (query: NoticeQuery, { from, to }: { from: string; to: string }) =>
  searchAddress({ ...query, publishedFrom: from, publishedTo: to });

export const partyAddress = (query: NoticeQuery, role: PartyRole, name: string) =>
  searchAddress({ ...query, parties: [{ role, name }] });

/** A province's row holds only the cities that the query chose in it. */
export function regionAddress(query: NoticeQuery, region: string) {
  const chosen = query.regions.filter((name) => name.startsWith(region));
  return searchAddress({ ...query, regions: chosen.length > 0 ? chosen : [region] });
}

export function bandAddress(query: NoticeQuery, band: { minFen: number; maxFen: number | null }) {
  const ceilings = [query.maxAmountFen ?? [], band.maxFen ?? []].flat();
  return searchAddress({
    ...query,
    minAmountFen: Math.max(query.minAmountFen ?? 0, band.minFen),
    maxAmountFen: ceilings.length > 0 ? Math.min(...ceilings) : undefined,
    includeUnknownAmount: false,
  });
}
