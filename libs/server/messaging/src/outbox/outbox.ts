import { defineJob, every, handle, type Platform } from '@tw/server-platform';
import { dayMs, hourMs, minuteMs } from '@tw/vocabulary';
import type { Inbox } from '../inbox/inbox.repository';
import { addressHash, type Channel, type Outcome } from './channel';
import type { ContentOf, Message, OutwardName } from './message';
import type { OutboxRepository } from './outbox.repository';
import { createPacing } from './pacing';

const retryDelaysMs = [1, 5, 15, 60, 180, 360, 720].map((minutes) => minutes * minuteMs);

// News that is older is of no use, and would come in a flood.
const heldMs = dayMs;

/** Each channel has a job of its own, so a slow mail server never holds up a robot. */
const attemptOn = (channel: string) =>
  defineJob<{ id: number; attempts: number }>(`messaging.deliver-${channel}`);

interface Dependencies {
  platform: Platform;
  repository: OutboxRepository;
  inbox: Inbox;
  channels: { [Name in OutwardName]: Channel<ContentOf<Name>> };
}

export function createOutbox({ platform, repository, inbox, channels }: Dependencies) {
  const { clock, jobs, log, transaction } = platform;
  const channelNamed = (name: OutwardName): Channel<ContentOf<OutwardName>> => channels[name];

  const turnOf = createPacing(platform.tables());

  function addressing(message: Message) {
    if (message.channel === 'inbox') return { recipient: '站内信' };
    const channel = channelNamed(message.channel);
    return {
      recipient: channel.describe(message),
      lane: channel.lane?.(message).key,
    };
  }

  const entryFor = (message: Message) => ({
    key: message.key,
    topic: message.topic,
    userId: message.userId,
    channel: message.channel,
    ...addressing(message),
    createdAt: clock.now(),
  });

  /** What pacing must know of an attempt. */
  const tried = (outcome: Outcome) => ({
    triedAt: clock.now(),
    restMs: outcome.status === 'retry' ? (outcome.waitMs ?? null) : null,
  });

  const ending = (outcome: Outcome) =>
    outcome.status === 'sent'
      ? ({ status: 'sent', sentAt: clock.now(), error: null } as const)
      : ({ status: 'failed', error: outcome.reason } as const);

  function deliver(message: Message<OutwardName>) {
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

  /** Stores a mail that goes only once it is released. False where the key was used before. */
  async function hold(message: Message<'mail'>, error: string) {
    const state = {
      status: 'waiting',
      heldFor: addressHash(message.to),
      error,
      content: JSON.stringify(message),
    } as const;
    return (await repository.insert({ ...entryFor(message), ...state })) !== undefined;
  }

  async function release(userId: number, address: string) {
    const released = await repository.release(userId, addressHash(address));
    for (const { id } of released.sort((a, b) => a.id - b.id))
      await jobs.enqueue(attemptOn('mail'), { id, attempts: 0 });
  }

  /** One try, at once, of which only the outcome is stored: for codes, and a member's test message. */
  async function sendNow(message: Message<OutwardName>) {
    const outcome = await deliver(message);
    const state = { ...ending(outcome), ...tried(outcome), attempts: 1 };
    await repository.insert({ ...entryFor(message), ...state });
    return outcome;
  }

  async function attempt({ id, attempts }: { id: number; attempts: number }) {
    const row = await repository.find(id);
    // A job that runs again after its outcome was recorded finds the count moved on.
    if (!row?.content || row.attempts !== attempts) return;
    const message = JSON.parse(row.content) as Message<OutwardName>;
    const job = attemptOn(row.channel);

    const lane = channelNamed(message.channel).lane?.(message);
    const turn = lane && (await turnOf(id, lane, clock.now()));
    if (turn) return jobs.enqueue(job, { id, attempts }, { runAt: turn, key: `${job.name}:${id}` });

    const outcome = await deliver(message);
    const delayMs = retryDelaysMs[attempts];
    const done = { ...tried(outcome), attempts: attempts + 1 };
    await transaction(async () => {
      if (outcome.status !== 'retry' || delayMs === undefined)
        return repository.update(id, { ...done, ...ending(outcome), content: null });
      await repository.updateWaiting(id, { ...done, error: outcome.reason });
      const runAt = clock.now() + Math.max(delayMs, outcome.waitMs ?? 0);
      return jobs.enqueue(job, { id, attempts: done.attempts }, { runAt });
    });
  }

  return {
    send,
    sendNow,
    hold,
    release,
    jobs: [
      ...Object.keys(channels).map((channel) => handle(attemptOn(channel), attempt)),
      every(hourMs, 'messaging.give-up-held', () =>
        repository.giveUpHeldBefore(clock.now() - heldMs),
      ),
    ],
  };
}

export type Outbox = ReturnType<typeof createOutbox>;
