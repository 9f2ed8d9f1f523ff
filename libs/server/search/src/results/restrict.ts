import { searchRights } from '@tw/contract';
import type { MemberQuery } from '@tw/matching';
import type { UpToNotices } from '@tw/server-notices';
import { Refusal, type Viewer } from '@tw/server-platform';
import {
  boundsFault,
  dayMs,
  shanghaiDay,
  startOfShanghaiDay,
  type Collection,
  type NoticeQuery,
  type Rights,
} from '@tw/vocabulary';
import type { NoticeIndex, Reach, Selection } from '../notice-index/notice-index';

function earliestFor({ granted, historyDays }: Rights, collection: Collection, now: number) {
  const right = searchRights[collection];
  if (right && !granted.includes(right)) return Infinity;
  return historyDays === null ? null : startOfShanghaiDay(shanghaiDay(now)) - historyDays * dayMs;
}

/** Absent where the level hides nothing. */
function reachOf(
  { rights, provinces, baseRights }: Viewer,
  collection: Collection,
  now: number,
): Reach | undefined {
  const since = earliestFor(rights, collection, now);
  const sinceElsewhere = provinces === null ? since : earliestFor(baseRights, collection, now);
  return since === null && sinceElsewhere === null
    ? undefined
    : { since, provinces, sinceElsewhere };
}

function assertBoundsInOrder(query: NoticeQuery) {
  const fault = boundsFault(query);
  if (fault) throw new Refusal('badInput', fault);
  if (query.publishedFrom && query.publishedTo && query.publishedFrom > query.publishedTo) {
    throw new Refusal('badInput', '开始日期不能晚于结束日期');
  }
}

export function createRestrict({
  platform: { clock },
  membership,
  notices,
  index,
}: UpToNotices & { index: NoticeIndex }) {
  async function withHoldings(query: NoticeQuery, viewer: Viewer): Promise<MemberQuery> {
    if (!query.fit) return query;
    if (!viewer.rights.granted.includes('bidDesk'))
      throw await membership.upgradeRefusal(viewer, 'bidDesk');
    return { ...query, holdings: await notices.holdingsOf(viewer) };
  }

  /** The index finds the open calls that are 资质符合, which are few, and each is then judged whole. */
  async function onlyBiddable(selection: Selection, viewer: Viewer): Promise<Selection> {
    const { query, now } = selection;
    if (query.status === 'closed')
      throw new Refusal('badInput', '“只看可投”不能与“已截止”同时选择');
    const open = { ...selection, query: { ...query, status: 'open' as const } };
    // A facet counts what another choice would give, and a team sees what one member has muted.
    // Neither may narrow what is judged.
    const unfaceted = { regions: [], kinds: [], workTypes: [], methods: [], industries: [] };
    const ids = await index.ids({
      ...open,
      query: { ...open.query, ...unfaceted },
      withoutProjects: [],
    });
    return { ...open, withoutIds: await notices.notBiddable([...ids], viewer, now) };
  }

  /** What a query means for one member: as far back as the level reaches, without muted projects. */
  return async function restrict(query: NoticeQuery, viewer: Viewer): Promise<Selection> {
    assertBoundsInOrder(query);
    const right = searchRights[query.collection];
    if (right && !viewer.rights.granted.includes(right))
      throw await membership.upgradeRefusal(viewer, right);
    const now = clock.now();
    const withoutProjects = [...(await notices.marks.mutedProjectIds(viewer.userId))];
    const selection = {
      query: await withHoldings(query, viewer),
      now,
      reach: reachOf(viewer, query.collection, now),
      withoutProjects,
    };
    return query.fit === 'biddable' ? onlyBiddable(selection, viewer) : selection;
  };
}
