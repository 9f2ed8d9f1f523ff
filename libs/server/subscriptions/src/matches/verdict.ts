import type { NoticeSummary, NoticeVerdict } from '@tw/contract';
import { Refusal, type Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { nameOfDestination, type Post } from '../messages/post';
import { inbox, type Push } from '../push/pushes.repository';
import { barredFor, staleness, withheldReasons, type WithheldReason } from '../push/withholding';
import type { OwnSubscription, SubscriptionBook } from '../subscriptions/subscription-book';
import { judge } from './reasons';

/** "Why didn't I get this?" */
export function createVerdicts(
  { platform, membership, notices, stored }: Dependencies,
  book: SubscriptionBook,
  post: Post,
) {
  function whyNotPushed(
    viewer: Viewer,
    subscription: OwnSubscription,
    notice: NoticeSummary,
  ): WithheldReason | null {
    const { state, sinceNoticeId, push } = subscription;
    if (notice.muted) return 'muted';
    if (state !== 'active') return 'paused';
    if (notice.id <= sinceNoticeId) return 'earlier';
    if (!push.inbox && push.recipientIds.length === 0) return 'noRecipient';
    return (
      barredFor(viewer, notice.province) ?? staleness(notice.publishedAt, platform.clock.now())
    );
  }

  /** One line for each destination: its message, else when it is due, else why it was withheld. */
  async function outcomesOf(userId: number, pushes: readonly Push[]) {
    const recipients = await stored.recipients.of(userId);
    const messageIds = pushes.flatMap(({ messageId }) => messageId ?? []);
    const messages = await post.withOutcomes(await stored.messages.byIds(userId, messageIds));

    return [...new Set(pushes.map(({ recipientId }) => recipientId))].flatMap(
      (id): NoticeVerdict['pushes'] => {
        const there = pushes.filter(({ recipientId }) => recipientId === id);
        const message = messages.find((sent) =>
          there.some(({ messageId }) => messageId === sent.id),
        );
        if (message) return [{ ...message, at: message.sentAt ?? message.createdAt }];

        const recipient = recipients.find((candidate) => candidate.id === id);
        const push = there.find(({ withheld }) => !withheld) ?? there[0];
        if (!push || (!recipient && id !== inbox)) return [];
        const reason = push.withheld && withheldReasons[push.withheld];
        return [
          {
            to: nameOfDestination(recipient),
            status: reason ? 'withheld' : 'waiting',
            at: push.dueAt,
            reason,
          },
        ];
      },
    );
  }

  return async function verdictOn(viewer: Viewer, noticeId: number): Promise<NoticeVerdict> {
    const [matchable] = await notices.matchables([noticeId]);
    if (!matchable) throw new Refusal('notFound', '这条公告不存在或已被撤回');
    const [notice] = await notices.summaries([noticeId], viewer);
    if (!notice) throw await membership.upgradeRefusal(viewer, 'historyDays');

    const pushes = await stored.pushes.ofNotice(viewer.userId, noticeId);
    const subscriptions = (await book.listOf(viewer)).map((subscription) => {
      const { matched, conditions } = judge(
        subscription.memberQuery,
        matchable,
        platform.clock.now(),
      );
      const recorded = pushes.some(({ subscriptionId }) => subscriptionId === subscription.id);
      const reason = matched && !recorded ? whyNotPushed(viewer, subscription, notice) : null;
      return { ...subscription, matched, conditions, withheld: reason && withheldReasons[reason] };
    });
    return { subscriptions, pushes: await outcomesOf(viewer.userId, pushes) };
  };
}
