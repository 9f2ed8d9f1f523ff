import { minuteMs } from '@tw/contract';
import { defineJob, handle, type Platform } from '@tw/server-platform';
import type { Inbox } from '../inbox/inbox.repository';
import type { Channel, Outcome } from './channel';
import type { ChannelName, ContentOf, Message } from './message';
import type { OutboxRepository } from './outbox.repository';

type Outward = Exclude<ChannelName, 'inbox'>;

const retryDelaysMs = [1, 5, 15, 60, 180, 360].map((minutes) => minutes * minuteMs);

/** Each channel has a job of its own, so a slow mail server never holds up a robot. */
const attemptOn = (channel: string) =>
  defineJob<{ id: number; attempts: number }>(`messaging.deliver-${channel}`);

interface Dependencies {
  platform: Platform;
  repository: OutboxRepository;
  inbox: Inbox;
  channels: { [Name in Outward]: Channel<ContentOf<Name>> };
}

export function createOutbox({ platform, repository, inbox, channels }: Dependencies) {
  const { clock, jobs, log, transaction } = platform;
  const channelNamed = (name: Outward): Channel<ContentOf<Outward>> => channels[name];

  const entryFor = (message: Message) => ({
    key: message.key,
    topic: message.topic,
    userId: message.userId,
    channel: message.channel,
    recipient:
      message.channel === 'inbox' ? '站内信' : channelNamed(message.channel).describe(message),
    createdAt: clock.now(),
  });

  const ending = (outcome: Outcome) =>
    outcome.status === 'sent'
      ? ({ status: 'sent', sentAt: clock.now(), error: null } as const)
      : ({ status: 'failed', error: outcome.reason } as const);

  function deliver(message: Message<Outward>) {
    return channelNamed(message.channel)
      .deliver(message)
      .catch((error: unknown): Outcome => {
        log.error({ err: error, channel: message.channel }, 'a channel failed');
        return { status: 'retry', reason: '发送时出现异常' };
      });
  }

  /** Joins the caller's transaction. False where the key was used before. */
  const send = (message: Message) =>
    transaction(async () => {
      const state =
        message.channel === 'inbox'
          ? { ...ending({ status: 'sent' }), attempts: 1 }
          : ({ status: 'waiting', content: JSON.stringify(message) } as const);
      const added = await repository.insert({ ...entryFor(message), ...state });
      if (!added) return false;
      if (message.channel === 'inbox') await inbox.add(message.userId, message);
      else await jobs.enqueue(attemptOn(message.channel), { id: added.id, attempts: 0 });
      return true;
    });

  /** One try, at once, of which only the outcome is stored: for codes, and a member's test message. */
  async function sendNow(message: Message<Outward>) {
    const outcome = await deliver(message);
    await repository.insert({ ...entryFor(message), ...ending(outcome), attempts: 1 });
    return outcome;
  }

  async function attempt({ id, attempts }: { id: number; attempts: number }) {
    const row = await repository.find(id);
    // A job that runs again after its outcome was recorded finds the count moved on.
    if (!row?.content || row.attempts !== attempts) return;

    const outcome = await deliver(JSON.parse(row.content) as Message<Outward>);
    const delayMs = retryDelaysMs[attempts];
    const next = { id, attempts: attempts + 1 };
    await transaction(async () => {
      if (outcome.status !== 'retry' || delayMs === undefined)
        return repository.update(id, {
          ...ending(outcome),
          attempts: next.attempts,
          content: null,
        });
      await repository.update(id, { attempts: next.attempts, error: outcome.reason });
      const runAt = clock.now() + Math.max(delayMs, outcome.waitMs ?? 0);
      return jobs.enqueue(attemptOn(row.channel), next, { runAt });
    });
  }

  return {
    send,
    sendNow,
    jobs: Object.keys(channels).map((channel) => handle(attemptOn(channel), attempt)),
  };
}
