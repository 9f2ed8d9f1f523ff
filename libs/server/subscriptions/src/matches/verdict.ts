import type { NoticeVerdict } from '@tw/contract-subscriptions';
import type { Matchable } from '@tw/matching';
import { Refusal, type Viewer } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import { nameOfDestination, type Post } from '../messages/post';
import { matchJob } from '../push/match-notices';
import { inbox, nowhere, type Push } from '../push/pushes.repository';
import { logKeptMs, staleness, withheldReasons, type WithheldReason } from '../push/withholding';
import type { OwnSubscription, SubscriptionBook } from '../subscriptions/subscription-book';
import { gatesBar, judge } from './reasons';

/** "Why didn't I get this?" */
export function createVerdicts(
  { platform, membership, notices, stored }: Dependencies,
  book: SubscriptionBook,
  post: Post,
) {
  /** As things stood when the notice arrived: today's settings say nothing about that. */
  async function whyNotPushed(
    { id, sinceNoticeId }: OwnSubscription,
    matched: boolean,
    notice: Matchable,
    pushes: readonly Push[],
  ): Promise<WithheldReason | null> {
    const own = pushes.filter(({ subscriptionId }) => subscriptionId === id);
    // Where it had a destination, that one's line tells the rest.
    if (own.length > 0)
      return own.every(({ recipientId }) => recipientId === nowhere)
        ? (own[0]?.withheld ?? null)
        : null;
    if (notice.id <= sinceNoticeId) return 'earlier';
    if (!matched) return null;

    const [{ storedAt } = { storedAt: 0 }] = await notices.datesOf([notice.id]);
    const stale = staleness(notice, storedAt, 'added');
    if (stale) return stale;
    if (storedAt < platform.clock.now() - logKeptMs) return 'forgotten';
    const backlog = await platform.jobs.counts();
    const waitingSince = backlog.find(({ name }) => name === matchJob)?.dueSince ?? Infinity;
    return waitingSince <= storedAt + minuteMs ? 'pending' : 'unmatched';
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
        if (!push || id === nowhere) return [];
        const reason = push.withheld && withheldReasons[push.withheld];
        return [
          {
            to: recipient || id === inbox ? nameOfDestination(recipient) : '已删除的接收人',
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
    const subscriptions: NoticeVerdict['subscriptions'] = [];
    for (const subscription of await book.listOf(viewer)) {
      const judged = judge(subscription.memberQuery, matchable, platform.clock.now());
      const barred = gatesBar(subscription.memberQuery, notice);
      if (barred) {
        judged.matched = false;
        judged.conditions.push({ field: 'fit', held: false, words: [], text: barred });
      }
      const reason = await whyNotPushed(subscription, judged.matched, matchable, pushes);
      subscriptions.push({
        ...subscription,
        ...judged,
        withheld: reason && withheldReasons[reason],
      });
    }
    return { subscriptions, pushes: await outcomesOf(viewer.userId, pushes) };
  };
}
