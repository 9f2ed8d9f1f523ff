import type { NoticeSummary } from '@tw/contract';
import { subscriptionPath, type PushPlan } from '@tw/contract-subscriptions';
import { passesFit, type Matchable } from '@tw/matching';
import type { Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { gatesBar, judge, reasonsFor } from '../matches/reasons';
import type { PushedNotice } from '../messages/digest';
import { subscriptionsOf } from '../subscriptions/states';
import { following, inbox, type Push } from './pushes.repository';
import { barredFor, type WithheldReason } from './withholding';

interface Reached extends PushedNotice {
  /** Its plan names no digest hours. */
  isAtOnce: boolean;
}

export interface DueNotice extends Reached {
  pushes: Push[];
}

const reaches = (plan: PushPlan, { recipientId }: Push) =>
  recipientId === inbox ? plan.inbox : plan.recipientIds.includes(recipientId);

/** Sorts a member's waiting pushes into what is sent now and what is withheld, as things stand today. */
export async function sortOut(
  dependencies: Dependencies,
  viewer: Viewer,
  waiting: readonly Push[],
) {
  const { platform, notices, stored } = dependencies;
  const now = platform.clock.now();
  const ids = [...new Set(waiting.map(({ noticeId }) => noticeId))];
  const matchables = new Map((await notices.matchables(ids)).map((notice) => [notice.id, notice]));
  const summaries = new Map(
    (await notices.summaries(ids, viewer)).map((notice) => [notice.id, notice]),
  );
  const { own: subscriptions } = await subscriptionsOf(dependencies, viewer);
  const followPlan = await stored.recipients.followPlanOf(viewer.userId);
  const followers = await notices.marks.followers([...summaries.values()].map((n) => n.projectId));

  function asFollowed(push: Push, notice: NoticeSummary): Reached | WithheldReason {
    if (!followers.some((f) => f.userId === viewer.userId && f.projectId === notice.projectId))
      return 'unfollowed';
    if (!reaches(followPlan, push)) return 'noRecipient';
    return {
      notice,
      sources: ['收藏的项目有新进展'],
      reasons: [],
      listPath: null,
      isAtOnce: followPlan.digestHours.length === 0,
    };
  }

  function asMatch(
    push: Push,
    notice: NoticeSummary,
    matchable: Matchable,
  ): Reached | WithheldReason {
    const subscription = subscriptions.find(({ id }) => id === push.subscriptionId);
    if (!subscription || subscription.state === 'off') return 'paused';
    if (subscription.state !== 'active') return 'beyondLevel';
    if (!reaches(subscription.push, push)) return 'noRecipient';
    const { memberQuery, push: plan } = subscription;
    if (!passesFit(memberQuery, matchable, now) || gatesBar(memberQuery, notice)) return 'unfit';
    if (!judge(memberQuery, matchable, now).matched) return 'edited';
    return {
      notice,
      sources: [`订阅「${subscription.name}」`],
      reasons: reasonsFor(memberQuery, matchable, now),
      listPath: subscriptionPath(subscription),
      isAtOnce: plan.digestHours.length === 0,
    };
  }

  function outcomeOf(push: Push): Reached | WithheldReason {
    const matchable = matchables.get(push.noticeId);
    const notice = summaries.get(push.noticeId);
    if (!matchable) return 'gone';
    const barred = barredFor(viewer, matchable.province);
    if (barred || !notice) return barred ?? 'noRight';
    if (notice.muted) return 'muted';
    return push.subscriptionId === following
      ? asFollowed(push, notice)
      : asMatch(push, notice, matchable);
  }

  const withheld: { push: Push; reason: WithheldReason }[] = [];
  const byNotice = new Map<number, DueNotice>();
  for (const push of waiting) {
    const outcome = outcomeOf(push);
    if (typeof outcome === 'string') {
      withheld.push({ push, reason: outcome });
      continue;
    }
    const known = byNotice.get(push.noticeId) ?? {
      ...outcome,
      sources: [],
      reasons: [],
      pushes: [],
    };
    known.sources.push(...outcome.sources);
    known.reasons.push(...outcome.reasons);
    known.pushes.push(push);
    known.isAtOnce &&= outcome.isAtOnce;
    byNotice.set(push.noticeId, known);
  }
  const due = [...byNotice.values()].filter(({ pushes }) =>
    pushes.some(({ dueAt }) => dueAt <= now),
  );
  return { due, withheld };
}
