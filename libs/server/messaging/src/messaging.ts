import type { PushChannel } from '@tw/contract';
import { every, type Platform } from '@tw/server-platform';
import { dayMs } from '@tw/vocabulary';
import { createInbox } from './inbox/inbox.repository';
import { inboxRoutes } from './inbox/inbox.routes';
import { createConfirmations } from './mail/confirmations';
import { createMailChannel } from './mail/mail-channel';
import { messagingChecks } from './messaging.checks';
import { messagingMigrations } from './messaging.migrations';
import { createOutbox } from './outbox/outbox';
import { createOutboxRepository } from './outbox/outbox.repository';
import { byMail } from './push/by-mail';
import { byRobot } from './push/by-robot';
import type { PushRoute } from './push/push-route';
import { createRobots, describeRobot, laneOfRobot } from './robots';
import { createSmsChannel } from './sms/sms-channel';

const keptMs = 400 * dayMs;

export function createMessaging({ platform }: { platform: Platform }) {
  const repository = createOutboxRepository(platform.tables());
  const inbox = createInbox(platform);
  const mail = createMailChannel(platform);
  const sms = createSmsChannel(platform);
  const robots = createRobots(platform);
  const outbox = createOutbox({
    platform,
    repository,
    inbox,
    channels: {
      mail,
      sms,
      robot: {
        describe: ({ address }) => describeRobot(address),
        lane: ({ address }) => laneOfRobot(address),
        deliver: ({ address, message }) => robots.post(address, message),
      },
    },
  });
  const push: Record<PushChannel, PushRoute> = {
    mail: byMail(mail.configured),
    wecom: byRobot('wecom', robots),
    dingtalk: byRobot('dingtalk', robots),
    feishu: byRobot('feishu', robots),
  };
  const confirmations = createConfirmations(platform, outbox, mail.configured);

  async function removeOld() {
    await repository.removeEndedBefore(platform.clock.now() - keptMs);
    await inbox.removeBefore(platform.clock.now() - keptMs);
  }

  return {
    migrations: messagingMigrations,
    routes: [...inboxRoutes(inbox), ...confirmations.routes],
    jobs: [...outbox.jobs, every(dayMs, 'messaging.remove-old', removeOld)],
    checks: messagingChecks({ mail, sms }),
    close: mail.close,

    send: confirmations.send,
    sendNow: confirmations.sendNow,
    /** Ends those of these messages that still wait, and logs this reason. */
    withdraw: repository.withdraw,
    askToConfirm: confirmations.ask,
    isConfirmed: confirmations.isConfirmed,
    deliveries: repository.withKeys,
    mailConfigured: mail.configured,
    smsConfigured: sms.configured,
    /** For each channel, how to check an address and put news into messages for `send`. */
    push,
    personalData: async (userId: number) => ({
      inbox: await inbox.all(userId),
      deliveries: await repository.ofUser(userId),
      mailAddresses: await confirmations.of(userId),
    }),
    /** Also drops what still waits to be sent. Null stands for people with no account. */
    async erase(userId: number | null) {
      await repository.erase(userId);
      if (userId === null) return;
      await inbox.erase(userId);
      await confirmations.erase(userId);
    },
  };
}

export type Messaging = ReturnType<typeof createMessaging>;
export type UpToMessaging = { platform: Platform; messaging: Messaging };
