import type { PushPlan } from '@tw/contract';
import type { Matchable } from '@tw/matching';
import type { NoticesStored } from '@tw/server-notices';
import { inChunks } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { scheduleDelivery } from './delivery-job';
import type { MatcherCache } from './matcher-cache';
import { following, inbox, type NewPush } from './pushes.repository';
import { nextPushTime } from './schedule';
import { staleness } from './withholding';

interface Hit {
  userId: number;
  noticeId: number;
  subscriptionId: number;
  plan: PushPlan;
}

const noticesPerCommit = 100;
// An import commits in slices, and a project's lots should not be parted by that.
const gatherMs = 1000;

function pushesOf({ plan, ...hit }: Hit, now: number): NewPush[] {
  const dueAt = nextPushTime(plan.digestHours, now);
  return [
    ...(plan.inbox ? [{ ...hit, recipientId: inbox, dueAt: now }] : []),
    ...plan.recipientIds.map((recipientId) => ({ ...hit, recipientId, dueAt })),
  ];
}

/** Notes who is owed which notice. Rights and mutes are checked on delivery, which may be hours later. */
export function createNoticeMatching(
  { platform, notices, stored }: Dependencies,
  currentMatcher: MatcherCache,
) {
  async function subscriptionHits(fresh: Matchable[], now: number): Promise<Hit[]> {
    const match = await currentMatcher();
    const matched = fresh.map((notice) => ({ noticeId: notice.id, ids: match(notice, now) }));
    const found = await stored.subscriptions.byIds([...new Set(matched.flatMap(({ ids }) => ids))]);
    const byId = new Map(found.map((subscription) => [subscription.id, subscription]));
    return matched.flatMap(({ noticeId, ids }) =>
      ids
        .flatMap((id) => byId.get(id) ?? [])
        .filter(({ enabled, sinceNoticeId }) => enabled && noticeId > sinceNoticeId)
        .map(({ id, userId, push }) => ({ userId, noticeId, subscriptionId: id, plan: push })),
    );
  }

  /** A changed notice may have joined the project only now. It is news if it was published after the star. */
  async function followerHits(fresh: Matchable[], added: Set<number>): Promise<Hit[]> {
    const hits: Hit[] = [];
    const projectIds = fresh.flatMap(({ projectId }) => projectId ?? []);
    for (const { userId, projectId, since } of await notices.marks.followers(projectIds)) {
      const plan = await stored.recipients.followPlanOf(userId);
      const news = fresh
        .filter((notice) => notice.projectId === projectId)
        .filter(({ id, publishedAt }) => added.has(id) || (publishedAt ?? 0) > since);
      for (const { id: noticeId } of news)
        hits.push({ userId, noticeId, subscriptionId: following, plan });
    }
    return hits;
  }

  async function record(pushes: NewPush[]) {
    const turns = new Map(
      pushes.map((push) => [`${push.userId} ${push.recipientId} ${push.dueAt}`, push]),
    );
    await platform.transaction(async () => {
      await stored.pushes.add(pushes);
      for (const push of turns.values())
        await scheduleDelivery(platform.jobs, push, push.dueAt + gatherMs);
    });
  }

  // A changed notice may match only now, as when its body arrives after its title.
  return async function matchNotices({ added, changed }: NoticesStored) {
    const isNew = new Set(added);
    for (const ids of inChunks([...added, ...changed], noticesPerCommit)) {
      const now = platform.clock.now();
      const fresh = (await notices.matchables(ids)).filter(
        ({ publishedAt }) => !staleness(publishedAt, now),
      );
      if (fresh.length === 0) continue;
      const hits = [...(await subscriptionHits(fresh, now)), ...(await followerHits(fresh, isNew))];
      for (const pushes of inChunks(
        hits.flatMap((hit) => pushesOf(hit, now)),
        2000,
      ))
        await record(pushes);
    }
  };
}
