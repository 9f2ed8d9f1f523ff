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
import type { Reach, Selection } from '../notice-index/notice-index';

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

export function createRestrict({ platform: { clock }, membership, notices }: UpToNotices) {
  async function withHoldings(query: NoticeQuery, viewer: Viewer): Promise<MemberQuery> {
    if (!query.fit) return query;
    if (!viewer.rights.granted.includes('bidDesk'))
      throw await membership.upgradeRefusal(viewer, 'bidDesk');
    return { ...query, holdings: await notices.holdingsOf(viewer) };
  }

  /** What a query means for one member: as far back as the level reaches, without muted projects. */
  return async function restrict(query: NoticeQuery, viewer: Viewer): Promise<Selection> {
    assertBoundsInOrder(query);
    const right = searchRights[query.collection];
    if (right && !viewer.rights.granted.includes(right))
      throw await membership.upgradeRefusal(viewer, right);
    const now = clock.now();
    const withoutProjects = [...(await notices.marks.mutedProjectIds(viewer.userId))];
    return {
      query: await withHoldings(query, viewer),
      now,
      reach: reachOf(viewer, query.collection, now),
      withoutProjects,
    };
  };
}
