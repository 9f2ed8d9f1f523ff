import { changesOfLots, textMask } from '@tw/server-notices';
import { describeChange, distinct, grouped, type BidLot } from '@tw/vocabulary';
import type { Dependencies } from './dependencies';

/** What projects ask today, call by call. No member's limits apply, so this is never shown whole. */
export async function termsOf({ notices }: Dependencies, projectIds: number[]) {
  const biddableOf = grouped(
    await notices.lookups.biddableOfProjects(projectIds),
    ({ projectId }) => projectId,
  );
  function callsOf(projectId: number) {
    const biddable = biddableOf.get(projectId) ?? [];
    const calls = biddable.filter(({ kind }) => kind !== 'amendment');
    // Where no call was collected, the latest amendment stands in for it.
    const standsIn = calls.length === 0;
    return { standsIn, ids: (standsIn ? biddable.slice(-1) : calls).map(({ id }) => id) };
  }
  const allIds = projectIds.flatMap((projectId) => callsOf(projectId).ids);
  const byId = grouped(await notices.particulars(allIds, null), ({ id }) => id);

  return (projectId: number) => {
    const { standsIn, ids } = callsOf(projectId);
    const particulars = ids.flatMap((id) => byId.get(id) ?? []);
    return {
      standsIn,
      calls: particulars.map(({ id, title, bidLots }) => ({ id, title, lots: bidLots })),
      mask: textMask(particulars.flatMap(({ contacts }) => contacts)),
    };
  };
}

export type Terms = ReturnType<Awaited<ReturnType<typeof termsOf>>>;
export type KeptTerms = { id: number; lots: BidLot[] }[];

/** How a project differs from the terms that were kept, in words without contacts. A suspension is no reason to look again. */
export function changesSince(kept: KeptTerms, { calls, standsIn, mask }: Terms) {
  const lines = calls.flatMap(({ id, title, lots }) => {
    const before = kept.find((call) => standsIn || call.id === id);
    if (!before) return [`新公告：${title}`];
    return changesOfLots(before.lots, lots)
      .filter(({ to, doubt }) => to !== null || doubt)
      .filter(({ field, to }) => !(field === 'suspended' && to))
      .map(describeChange);
  });
  return distinct(lines).map(mask);
}
