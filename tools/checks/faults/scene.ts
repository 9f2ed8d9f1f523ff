// A real installation with a gateway, a mail server and a robot of its own, and members who subscribe.
import { listMemberLevels } from '@tw/contract';
import { addPushRecipient, createSubscription } from '@tw/contract-subscriptions';
import { newInstallation } from '@tw/installation';
import { startLocalWechatPay } from '@tw/server-billing/gateways';
import { startMailServer, startRobotServer } from '@tw/server-messaging/testing';
import {
  cleanUpLater,
  createHttpClient,
  newStore,
  temporaryFolder,
} from '@tw/server-platform/testing';
import { hourMs } from '@tw/vocabulary';
import { inStore as inStoreOf, type Store } from './in-store';

export async function setScene(settings: Record<string, string> = {}) {
  const wechat = await startLocalWechatPay({ folder: await temporaryFolder(), now: Date.now });
  cleanUpLater(wechat.close);
  const mail = await startMailServer();
  const robots = await startRobotServer();
  const robot = robots.addRobot('feishu', 'secret');
  const site = await newInstallation({
    ...(await newStore()),
    ...wechat.env,
    ...mail.env,
    ...robots.env,
    LOG_LEVEL: 'warn',
    ...settings,
  });
  cleanUpLater(site.remove);

  const member = await site.addUser('13900000001', '--level', 'VIP会员');
  const { call } = createHttpClient(site.origin());

  const server = await site.serve();
  const recipients = [
    await call(
      addPushRecipient,
      { channel: 'mail', name: '同事', address: 'wang@example.com' },
      member,
    ),
    await call(
      addPushRecipient,
      {
        channel: 'feishu',
        name: '群',
        address: robot.address.url,
        secret: robot.address.secret,
      },
      member,
    ),
  ];
  await mail.confirmOverHttp(1);
  const push = { recipientIds: recipients.map(({ id }) => id) };
  await call(createSubscription, { name: '道路', query: { keywords: ['道路'] }, push }, member);
  const levelId = (await call(listMemberLevels, {}, member)).sysMemberlevelList[4]?.id ?? 0;
  await server.stop();

  const inStore = <Result>(work: (store: Store) => Promise<Result>) => inStoreOf(site, work);

  /** Rate limits, retries and a recipient's turns would take many minutes, so they are brought forward. */
  const skipWaits = () =>
    inStore(async ({ db }) => {
      await db.deleteFrom('rateLimits').execute();
      await db.updateTable('outboxMessages').set({ lane: null }).execute();
      // Not so far back that the daily clean-up would take them.
      await db
        .updateTable('pushMessages')
        .set({ createdAt: Date.now() - hourMs })
        .execute();
      await db
        .updateTable('orders')
        .set({ followUpAt: 0 })
        .where('followUpAt', 'is not', null)
        .execute();
      await db
        .updateTable('jobs')
        .set({ runAt: Date.now() })
        .where('leasedUntil', '=', 0)
        .where('runAt', '>', Date.now())
        .where((eb) => eb('name', 'like', '%.deliver%').or('lastError', 'is not', null))
        .execute();
    });

  return { site, wechat, mail, robot, levelId, member, inStore, skipWaits };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;
