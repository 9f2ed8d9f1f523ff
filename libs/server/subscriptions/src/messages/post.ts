import { pushChannelLabels } from '@tw/contract';
import type { PushLogEntry } from '@tw/contract-subscriptions';
import type { OutwardContent } from '@tw/server-messaging';
import type { Dependencies } from '../dependencies';
import { inbox } from '../push/pushes.repository';
import type { Recipient } from '../recipients/recipients.repository';
import { noticesIn } from './digest';
import type { Letter } from './letters';
import type { PushMessage } from './messages.repository';

const topic = 'subscription-push';
const keyOf = (messageId: number) => `${topic}:${messageId}`;

export const nameOfDestination = (recipient: Recipient | undefined) =>
  recipient ? `${pushChannelLabels[recipient.channel]} · ${recipient.name}` : '站内信';

/** Hands letters to the outbox, and keeps the log that the member sees. */
export function createPost({ platform, messaging, stored }: Dependencies) {
  async function register(userId: number, recipient: Recipient | undefined, letter: Letter) {
    const { id } = await stored.messages.insert({
      userId,
      recipientId: recipient?.id ?? inbox,
      sentTo: nameOfDestination(recipient),
      title: letter.title,
      notices: noticesIn(letter.entries).length,
      createdAt: platform.clock.now(),
    });
    return id;
  }

  return {
    async queue(userId: number, recipient: Recipient | undefined, letter: Letter) {
      const id = await register(userId, recipient, letter);
      await messaging.send({ key: keyOf(id), topic, userId, ...letter.content });
      return id;
    },

    async sendNow(recipient: Recipient, letter: Letter<OutwardContent>) {
      const { userId } = recipient;
      const id = await register(userId, recipient, letter);
      return messaging.sendNow({ key: keyOf(id), topic, userId, ...letter.content });
    },

    /** Makes the change that ends a recipient's messages, and withdraws those that wait or are being retried. */
    stopSending: ({ id, userId }: Recipient, reason: string, change: () => Promise<unknown>) =>
      platform.exclusively(`pushes.${userId}`, async () => {
        await change();
        await messaging.withdraw((await stored.messages.idsTo(userId, id)).map(keyOf), reason);
      }),

    async withOutcomes(messages: readonly PushMessage[]): Promise<PushLogEntry[]> {
      const deliveries = await messaging.deliveries(messages.map(({ id }) => keyOf(id)));
      const byKey = new Map(deliveries.map((delivery) => [delivery.key, delivery]));
      return messages.map(({ id, sentTo, title, notices, createdAt }) => {
        // A test message enters the outbox only with its outcome.
        const {
          status = 'waiting',
          attempts = 0,
          sentAt = null,
          error = null,
        } = byKey.get(keyOf(id)) ?? {};
        return {
          id,
          to: sentTo,
          title,
          notices,
          createdAt,
          status,
          attempts,
          sentAt,
          reason: error,
        };
      });
    },
  };
}

export type Post = ReturnType<typeof createPost>;
