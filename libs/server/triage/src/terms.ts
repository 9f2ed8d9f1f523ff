import { changesOfLots, textMask } from '@tw/server-notices';
import { describeChange, distinct, type BidLot } from '@tw/vocabulary';
import type { Dependencies } from './dependencies';

/** What a project asks today, call by call. No member's limits apply, so this is never shown whole. */
export async function termsOf({ notices }: Dependencies, projectId: number) {
  const biddable = await notices.lookups.biddableOfProjects([projectId]);
  const calls = biddable.filter(({ kind }) => kind !== 'amendment');
  // Where no call was collected, the latest amendment stands in for it.
  const ids = (calls.length > 0 ? calls : biddable.slice(-1)).map(({ id }) => id);
  const particulars = await notices.particulars(ids, null);
  return {
    calls: particulars.map(({ id, title, bidLots }) => ({ id, title, lots: bidLots })),
    mask: textMask(particulars.flatMap(({ contacts }) => contacts)),
  };
}

export type KeptTerms = { id: number; lots: BidLot[] }[];

/** How a project differs from the terms that were kept, in words without contacts. A suspension is no reason to look again. */
export function changesSince(
  kept: KeptTerms,
  { calls, mask }: Awaited<ReturnType<typeof termsOf>>,
) {
  const lines = calls.flatMap(({ id, title, lots }) => {
    const before = kept.find((call) => call.id === id);
    if (!before) return [`新公告：${title}`];
    return changesOfLots(before.lots, lots)
      .filter(({ to, doubt }) => to !== null || doubt)
      .filter(({ field, to }) => !(field === 'suspended' && to))
      .map(describeChange);
  });
  return distinct(lines).map(mask);
}
