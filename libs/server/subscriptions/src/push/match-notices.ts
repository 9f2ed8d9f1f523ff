import type { PushPlan } from '@tw/contract-subscriptions';
import type { Matchable } from '@tw/matching';
import type { NoticesStored } from '@tw/server-notices';
import { inChunks } from '@tw/server-platform';
import { distinct } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import { scheduleDelivery } from './delivery-job';
import type { MatcherCache } from './matcher-cache';
import { entryKeyOf, noticeKeyOf, revisionMark } from './push-keys';
import { following, inbox, nowhere, type NewPush } from './pushes.repository';
import { nextPushTime } from './schedule';
import { type Occasion, staleness } from './withholding';

interface Hit {
  userId: number;
  notice: Matchable;
  subscriptionId: number;
  plan: PushPlan;
  isPaused?: boolean;
}

export const matchJob = 'subscriptions.match';

const noticesPerCommit = 100;
// An import commits in slices, and a project's lots should not be parted by that.
const gatherMs = 1000;

function pushesOf(
  { plan, notice, isPaused, ...owed }: Hit,
  noticeKey: string,
  now: number,
): NewPush[] {
  const hit = { ...owed, noticeId: notice.id, noticeKey, entryKey: entryKeyOf(notice) };
  if (isPaused || (!plan.inbox && plan.recipientIds.length === 0))
    return [
      { ...hit, recipientId: nowhere, dueAt: now, withheld: isPaused ? 'paused' : 'noRecipient' },
    ];
  const dueAt = nextPushTime(plan.digestHours, now);
  return [
    ...(plan.inbox ? [{ ...hit, recipientId: inbox, dueAt: now }] : []),
    ...plan.recipientIds.map((recipientId) => ({ ...hit, recipientId, dueAt })),
  ];
}

/** Notes who is owed which notice, or why not. Rights and mutes are checked on delivery, which may be hours later. */
export function createNoticeMatching(
  { platform, notices, stored }: Dependencies,
  currentMatcher: MatcherCache,
) {
  async function subscriptionHits(
    fresh: Matchable[],
    added: Set<number>,
    revisions: Map<number, number>,
    now: number,
  ): Promise<Hit[]> {
    const match = await currentMatcher();
    const matched = fresh.map((notice) => ({ notice, ids: match(notice, now) }));
    const found = await stored.subscriptions.byIds([...new Set(matched.flatMap(({ ids }) => ids))]);
    const byId = new Map(found.map((subscription) => [subscription.id, subscription]));
    return matched.flatMap(({ notice, ids }) =>
      ids
        .flatMap((id) => byId.get(id) ?? [])
        // An added notice is matched for the first time, so no earlier query has had its turn.
        .filter(
          (own) =>
            revisions.has(notice.id) ||
            notice.id > (added.has(notice.id) ? own.firstSinceNoticeId : own.sinceNoticeId),
        )
        .map(({ id, userId, push, enabled }) => ({
          userId,
          notice,
          subscriptionId: id,
          plan: push,
          isPaused: !enabled,
        })),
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
      for (const notice of news) hits.push({ userId, notice, subscriptionId: following, plan });
    }
    return hits;
  }

  async function pushesFor(hits: Hit[], revisions: Map<number, number>, now: number) {
    const hit = [...new Set(hits.map(({ notice }) => notice))];
    const particulars = await notices.particulars(
      hit.map(({ id }) => id),
      null,
    );
    const urls = new Map(particulars.map(({ id, sourceUrls }) => [id, sourceUrls[0]]));
    const keyOf = (notice: Matchable) =>
      distinct([noticeKeyOf(notice, urls.get(notice.id)), revisions.get(notice.id) ?? null]).join(
        revisionMark,
      );
    const keys = new Map(hit.map((notice) => [notice, keyOf(notice)]));
    return hits.flatMap((one) => pushesOf(one, keys.get(one.notice) ?? '', now));
  }

  async function record(pushes: NewPush[]) {
    const turns = new Map(
      pushes
        .filter(({ withheld }) => !withheld)
        .map((push) => [`${push.userId} ${push.recipientId} ${push.dueAt}`, push]),
    );
    await platform.transaction(async () => {
      await stored.pushes.add(pushes);
      for (const push of turns.values())
        await scheduleDelivery(platform.jobs, push, push.dueAt + gatherMs);
    });
  }

  // A changed notice may match only now, as when its body arrives after its title.
  return async function matchNotices(event: NoticesStored) {
    const { cause, added, returned = [], changed, revised } = event;
    // What a newer reader finds in a notice is no news of it.
    if (cause === 'reread') return;
    const revisions = new Map(revised);
    const isNew = new Set(added);
    const isNews = new Set([...added.filter((id) => !returned.includes(id)), ...revisions.keys()]);
    const occasionOf = (id: number): Occasion =>
      revisions.has(id) ? 'revised' : isNew.has(id) ? 'added' : 'changed';
    // By their dates alone, so that the texts of an imported archive are not all read again.
    const freshIds = (await notices.datesOf([...added, ...changed]))
      .filter(
        (dated) =>
          !staleness({ ...dated, deadline: Infinity }, platform.clock.now(), occasionOf(dated.id)),
      )
      .map(({ id }) => id);
    for (const ids of inChunks(freshIds, noticesPerCommit)) {
      const now = platform.clock.now();
      const fresh = (await notices.matchables(ids)).filter(
        (notice) => !staleness(notice, now, occasionOf(notice.id)),
      );
      const hits = [
        ...(await subscriptionHits(fresh, isNew, revisions, now)),
        ...(await followerHits(fresh, isNews)),
      ];
      for (const pushes of inChunks(await pushesFor(hits, revisions, now), 2000))
        await record(pushes);
    }
  };
}
