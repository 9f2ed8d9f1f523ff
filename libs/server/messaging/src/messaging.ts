import { dayMs } from '@tw/contract';
import { every, type Platform, type ServerModule } from '@tw/server-platform';
import { createInbox } from './inbox/inbox.repository';
import { inboxRoutes } from './inbox/inbox.routes';
import { createMailChannel } from './mail/mail-channel';
import { messagingChecks } from './messaging.checks';
import { messagingMigrations } from './messaging.migrations';
import { createOutbox } from './outbox/outbox';
import { createOutboxRepository } from './outbox/outbox.repository';
import { createRobots, describeRobot } from './robots';
import { createSmsChannel } from './sms/sms-channel';

const keptMs = 400 * dayMs;

export function createMessaging({ platform }: { platform: Platform }) {
  const repository = createOutboxRepository(platform.db);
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
        deliver: ({ address, message }) => robots.post(address, message),
      },
    },
  });

  async function removeOld() {
    await repository.removeEndedBefore(platform.clock.now() - keptMs);
    await inbox.removeBefore(platform.clock.now() - keptMs);
  }

  const module: ServerModule = {
    migrations: messagingMigrations,
    routes: inboxRoutes(inbox),
    jobs: [...outbox.jobs, every(dayMs, 'messaging.remove-old', removeOld)],
    checks: messagingChecks({ mail, sms }),
  };

  return {
    ...module,
    send: outbox.send,
    sendNow: outbox.sendNow,
    deliveries: repository.withKeys,
    mailConfigured: mail.configured,
    smsConfigured: sms.configured,
    robots,
    personalData: async (userId: number) => ({
      inbox: await inbox.all(userId),
      deliveries: await repository.ofUser(userId),
    }),
    /** Also drops what still waits to be sent. Null stands for people with no account. */
    async erase(userId: number | null) {
      await repository.erase(userId);
      if (userId !== null) await inbox.erase(userId);
    },
  };
}

export type Messaging = ReturnType<typeof createMessaging>;
