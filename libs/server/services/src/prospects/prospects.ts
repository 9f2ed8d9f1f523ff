import { listProspects, type Prospect } from '@tw/contract-services';
import type { NoticeLookups } from '@tw/server-notices';
import { route } from '@tw/server-platform';
import { noticeQuery } from '@tw/vocabulary';
import type { LowerLibs } from '../lower-libs';

const mostNotices = 2000;
const mostOwners = 50;

type Purchase = Awaited<ReturnType<NoticeLookups['purchases']>>[number];

/** Those with the most projects first, then those that bought last. */
function ownersOf(purchases: Purchase[]) {
  const owners = new Map<number, Purchase & { projectIds: Set<number>; awardFen: number | null }>();
  const newestFirst = purchases.toSorted(
    (a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0) || b.noticeId - a.noticeId,
  );
  for (const purchase of newestFirst) {
    const owner = owners.get(purchase.ownerId) ?? {
      ...purchase,
      projectIds: new Set<number>(),
      awardFen: null,
    };
    owner.projectIds.add(purchase.projectId);
    if (purchase.countedAwardFen !== null)
      owner.awardFen = (owner.awardFen ?? 0) + purchase.countedAwardFen;
    owners.set(purchase.ownerId, owner);
  }
  return [...owners.values()].sort((a, b) => b.projectIds.size - a.projectIds.size);
}

export const prospectsRoute = ({ search, notices }: LowerLibs) =>
  route(listProspects, async ({ viewer, input }) => {
    // A body mentions many things that were not bought, so only the title counts.
    const query = noticeQuery.parse({ ...input, scope: 'title', kinds: ['award', 'contract'] });
    const selection = await search.restrict(query, viewer);
    const { total, ids } = await search.find(selection, { sort: 'date', limit: mostNotices });
    const everywhere = selection.reach
      ? await search.count({ ...selection, reach: undefined })
      : total;

    const owners = ownersOf(await notices.lookups.purchases(ids));
    const leaders = owners.slice(0, mostOwners);
    const shown = await notices.summaries(
      leaders.map(({ noticeId }) => noticeId),
      viewer,
    );
    const items = leaders.flatMap(
      ({ ownerId, name, noticeId, projectIds, awardFen }): Prospect[] => {
        const latest = shown.find(({ id }) => id === noticeId);
        return latest ? [{ id: ownerId, name, projects: projectIds.size, awardFen, latest }] : [];
      },
    );
    return {
      items,
      owners: owners.length,
      notices: total,
      noticesRead: ids.length,
      hidden: Math.max(0, everywhere - total),
    };
  });
