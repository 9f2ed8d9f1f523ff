import type { NoticeLookups } from '@tw/server-notices';
import type { Viewer } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import { grouped, noticeQuery, type NoticeQueryInput } from '@tw/vocabulary';
import { newestWithin, type Contest, type Subject, type Tender } from './contest';

/** The newest of each. A city with fewer than `thin` borrows from its province. */
const most = { nearby: 2000, ofOwner: 300, anywhere: 3000 };
const thin = 200;
/** The work grows with the bids, and a roll of approved suppliers can hold hundreds. */
const mostBids = 20_000;

const mayBeNear = (a: Subject, b: Subject) =>
  (['province', 'city'] as const).every((level) => !a[level] || !b[level] || a[level] === b[level]);

/** The sources whose placed notices are mostly of other provinces, as their unplaced ones will be too. */
function sitesFarFrom({ province }: Subject, notices: (Subject & { sites: string })[]) {
  const placed = province ? notices.filter((one) => one.province) : [];
  const far = [...grouped(placed, ({ sites }) => sites)].filter(
    ([, own]) => own.filter((one) => one.province === province).length * 2 < own.length,
  );
  return new Set(far.map(([sites]) => sites));
}

/** The candidate lists and awards that can say something about a tender. The operator has no viewer. */
export function createPastContests(search: Search, lookups: NoticeLookups) {
  return async function pastContests(
    tender: Tender & { projectId?: number },
    viewer: Viewer | null,
  ): Promise<Contest[]> {
    async function newest(filter: NoticeQueryInput, limit: number) {
      const query = noticeQuery.parse({ kinds: ['candidates', 'award', 'contract'], ...filter });
      const selection = viewer ? await search.restrict(query, viewer) : search.unrestricted(query);
      return (await search.find(selection, { sort: 'date', limit })).ids;
    }

    async function nearby({ province, city }: Tender) {
      if (!province) return [];
      const inCity = city ? await newest({ regions: [`${province}/${city}`] }, most.nearby) : [];
      if (inCity.length >= thin) return inCity;
      return [...inCity, ...(await newest({ regions: [province] }, most.nearby - thin))];
    }

    const owner = tender.buyer?.trim().slice(0, 200);
    const ofOwner = new Set(
      owner ? await newest({ parties: [{ role: 'owner', name: owner }] }, most.ofOwner) : [],
    );
    const chosen = new Set([...ofOwner, ...(await nearby(tender))]);
    // A source that gives only titles leaves many lists with no place. They fill up a market that has room.
    const unplaced = chosen.size < most.nearby ? await newest({}, most.anywhere) : [];
    const found = await lookups.subjects([...new Set([...chosen, ...unplaced])]);
    const farSites = sitesFarFrom(tender, found);
    const subjects = found
      .filter((one) => chosen.has(one.id) || one.province || !farSites.has(one.sites))
      .filter((one) => chosen.has(one.id) || mayBeNear(one, tender))
      .filter(({ projectId }) => projectId !== tender.projectId);

    const owned = new Set(subjects.filter(({ id }) => ofOwner.has(id)).map((one) => one.projectId));
    const bids = grouped(await lookups.bids(subjects.map(({ id }) => id)), (bid) => bid.noticeId);
    const contests = subjects.flatMap((subject) => {
      const own = bids.get(subject.id);
      return own ? { ...subject, sameOwner: owned.has(subject.projectId), bids: own } : [];
    });
    return newestWithin(contests, mostBids);
  };
}
