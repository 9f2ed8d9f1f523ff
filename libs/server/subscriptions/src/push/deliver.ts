import { minuteMs } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import { entriesOf, noticesIn } from '../messages/digest';
import { lettersFor } from '../messages/letters';
import type { Post } from '../messages/post';
import { scheduleDelivery } from './delivery-job';
import { sortOut } from './due-notices';
import { joinEarlierLots } from './late-lots';
import { inbox, type Destination, type Push } from './pushes.repository';

// What does not fit one turn waits for the next.
const turnMs = minuteMs;
const inboxNoticesPerTurn = 200;

/** Moves due pushes into the outbox in one transaction, so that a crash neither loses nor repeats one. */
export function createDelivery(dependencies: Dependencies, post: Post) {
  const { platform, messaging, membership, stored } = dependencies;

  /** A notice that has gone to the destination for one reason does not go again for another, or under a new id. */
  async function withoutRepeats(destination: Destination, pushes: Push[]) {
    const waiting = pushes.filter(({ messageId, withheld }) => !messageId && !withheld);
    const keys = waiting.map(({ noticeKey }) => noticeKey);
    const sent = [
      ...pushes.filter(({ messageId }) => messageId),
      ...(await stored.pushes.sentOfNotices(destination, keys)),
    ];
    const unsent: Push[] = [];
    for (const push of waiting) {
      const twin = sent.find(
        ({ noticeId, noticeKey }) => noticeId === push.noticeId || noticeKey === push.noticeKey,
      );
      if (twin?.messageId) await stored.pushes.attach([push], twin.messageId);
      else unsent.push(push);
    }
    return unsent;
  }

  async function takeTurn(destination: Destination) {
    const { userId, recipientId } = destination;
    const recipient = await stored.recipients.find(userId, recipientId);
    const waiting = await withoutRepeats(
      destination,
      await stored.pushes.ofDueNotices(
        destination,
        platform.clock.now(),
        recipient ? messaging.push[recipient.channel].noticesPerMinute : inboxNoticesPerTurn,
      ),
    );
    if (recipientId !== inbox && recipient?.unsubscribedAt !== null)
      return stored.pushes.withhold(waiting, 'noRecipient');
    const viewer = await membership.viewerOfUser(userId);
    if (!viewer) return stored.pushes.withhold(waiting, 'noRight');

    const { due, withheld } = await sortOut(dependencies, viewer, waiting);
    for (const { push, reason } of withheld) await stored.pushes.withhold([push], reason);
    const ready = await joinEarlierLots(dependencies, viewer, destination, due);
    const brand = await platform.brands.get(viewer.brand);
    for (const letter of lettersFor(messaging, recipient, entriesOf(ready), brand)) {
      const held = new Set(noticesIn(letter.entries));
      const pushes = ready.flatMap((item) => (held.has(item.notice.id) ? item.pushes : []));
      await stored.pushes.attach(pushes, await post.queue(userId, recipient, letter));
    }
  }

  async function nextTurnAt({ userId, recipientId }: Destination) {
    const last =
      recipientId === inbox ? undefined : await stored.messages.lastTo(userId, recipientId);
    return last ? last.createdAt + turnMs : 0;
  }

  return (destination: Destination) =>
    platform.exclusively(`pushes.${destination.userId}`, async () => {
      if ((await nextTurnAt(destination)) <= platform.clock.now()) await takeTurn(destination);
      const dueAt = await stored.pushes.nextDueAt(destination);
      if (dueAt !== undefined)
        await scheduleDelivery(
          platform.jobs,
          destination,
          Math.max(dueAt, await nextTurnAt(destination), platform.clock.now()),
        );
    });
}
