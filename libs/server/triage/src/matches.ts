import { triageLimits } from '@tw/contract-triage';
import type { Viewer } from '@tw/server-platform';
import { biddableKinds, dayMs, grouped, shanghaiDay, type NoticeQuery } from '@tw/vocabulary';
import type { Dependencies } from './dependencies';

const mostOfOneSubscription = 2000;

const biddableKindsOf = ({ kinds }: NoticeQuery) =>
  biddableKinds.filter((kind) => kinds.length === 0 || kinds.includes(kind));

/** The team's subscriptions that can match a call for bids, and that the member may see. */
export const sourcesFor = async ({ subscriptions }: Dependencies, viewer: Viewer) =>
  (await subscriptions.ofTeam(viewer)).filter(
    ({ type, query }) =>
      type !== 'rival' && query.collection === 'notice' && biddableKindsOf(query).length > 0,
  );

/** The newest projects with an open call that a subscription matches, but for those given. */
export async function matchedProjects(
  { platform, search, notices }: Dependencies,
  viewer: Viewer,
  sources: { id: number; query: NoticeQuery }[],
  withoutProjects: number[],
) {
  const since = shanghaiDay(platform.clock.now() - triageLimits.days * dayMs);
  const hits: { id: number; subscriptionId: number }[] = [];
  let truncated = false;
  for (const { id: subscriptionId, query } of sources.filter((s) => s.query.status !== 'closed')) {
    const { publishedFrom = since } = query;
    const selection = await search.restrict(
      {
        ...query,
        kinds: biddableKindsOf(query),
        status: 'open',
        publishedFrom: publishedFrom > since ? publishedFrom : since,
      },
      viewer,
    );
    // This replaces the member's own mutes, which must not hide a project from the team.
    const { ids, total } = await search.find(
      { ...selection, withoutProjects },
      { sort: 'date', limit: mostOfOneSubscription },
    );
    truncated ||= total > ids.length;
    hits.push(...ids.map((id) => ({ id, subscriptionId })));
  }

  const hitsOf = grouped(hits, ({ id }) => id);
  const found = (await notices.lookups.projectsOf([...hitsOf.keys()])).sort(
    (a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0) || b.id - a.id,
  );
  const projects = [...grouped(found, ({ projectId }) => projectId)].map(([projectId, own]) => ({
    projectId,
    noticeIds: own.map(({ id }) => id),
    subscriptionIds: own.flatMap(({ id }) => hitsOf.get(id) ?? []).map((hit) => hit.subscriptionId),
  }));
  return {
    projects: projects.slice(0, triageLimits.projects),
    truncated: truncated || projects.length > triageLimits.projects,
  };
}
