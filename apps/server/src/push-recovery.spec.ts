// The built server, a real SMTP server and robots that fail at random, with kill -9 in mid-run.
// It runs on SQLite; tools/checks/kills.ts and failover.ts do the like on PostgreSQL.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addPushRecipient, createSubscription, listPushLog } from '@tw/contract-subscriptions';
import { startMailServer, startRobotServer } from '@tw/server-messaging/testing';
import { cleanUpLater, createHttpClient } from '@tw/server-platform/testing';
import { hourMs } from '@tw/vocabulary';
import Sqlite from 'better-sqlite3';
import fc from 'fast-check';
import { newInstallation } from './testing/installation';

const noticeCount = 90;
const killAtPosts = [1, 9, 20];

const noticeIdsIn = (messages: string[]) =>
  [...messages.join().matchAll(/detail\/notice\/(\d+)/g)].map(([, id]) => id);
const repeatsIn = (messages: string[]) =>
  messages.length - new Set(messages.map((text) => `${noticeIdsIn([text])}`)).size;

it('loses no push, and repeats only a message that was sent but not yet recorded', async () => {
  const failures = fc.sample(
    fc.constantFrom(
      undefined,
      undefined,
      undefined,
      undefined,
      undefined,
      undefined,
      undefined,
      undefined,
      'busy',
      'unavailable',
      'hangUp',
    ),
    { seed: 7, numRuns: 40 },
  );
  let posts = 0;
  const mail = await startMailServer();
  const robotServer = await startRobotServer({
    failure: () => failures.shift(),
    beforeAnswer: () => (killAtPosts.includes(++posts) ? server.stop('SIGKILL') : undefined),
  });
  const product = await newInstallation({ ...mail.env, ...robotServer.env });
  cleanUpLater(product.remove);
  const member = await product.addUser('13900000001', '--level', 'VIP会员');
  let server = await product.serve();
  const ask = (call, input) => createHttpClient(product.origin()).call(call, input, member);

  const robots = (['wecom', 'wecom', 'dingtalk', 'feishu'] as const).map((service) =>
    robotServer.addRobot(service, 'secret'),
  );
  const mailboxes = ['wang@example.com', 'li@example.com', 'zhao@example.com'];
  const recipients = await Promise.all([
    ...mailboxes.map((address) =>
      ask(addPushRecipient, { channel: 'mail', name: '同事', address }),
    ),
    ...robots.map(({ address: { service, url, secret } }) =>
      ask(addPushRecipient, { channel: service, name: '群', address: url, secret }),
    ),
  ]);
  await mail.confirmOverHttp(mailboxes.length);
  const push = { recipientIds: recipients.map(({ id }) => id) };
  await ask(createSubscription, { name: '道路', query: { keywords: ['道路'] }, push });
  await ask(createSubscription, { name: '排水', query: { anyWords: ['排水', '管网'] }, push });

  await server.stop('SIGKILL');
  await product.importRows(
    Array.from({ length: noticeCount }, (_, n) => ({
      title: `青禾县第${n}片区${'道路排水管网及附属设施'.repeat(4)}工程招标公告`,
      url: `https://example.com/${n}`,
      publishedAt: new Date().toISOString(),
    })),
  );
  mail.refuseNext(451, 421);

  // Leases, retries and turns would take minutes, so the test brings them forward.
  const records = new Sqlite(join(product.env.DATA_DIR, 'records.sqlite'));
  cleanUpLater(async () => records.close());
  const ofPush = "name = 'subscriptions.match' or name like '%.deliver%'";
  while (records.prepare(`select 1 from jobs where ${ofPush}`).get()) {
    if (!server.isRunning()) {
      records.exec('update jobs set leased_until = 0');
      server = await product.serve().catch(() => server);
    }
    // Not so far back that the daily clean-up would take them.
    records.prepare('update push_messages set created_at = ?').run(Date.now() - hourMs);
    records.exec('update outbox_messages set lane = null');
    records.exec(`update jobs set run_at = 0 where leased_until = 0 and (${ofPush})`);
    await sleep(100);
  }

  const mailTexts = mailboxes.map((address) =>
    mail.received.filter(({ to }) => to.includes(address)).map(({ text }) => text),
  );
  for (const messages of [...mailTexts, ...robots.map((robot) => robot.posts)])
    expect(new Set(noticeIdsIn(messages)).size).toBe(noticeCount);

  const repeats = (lists: string[][]) =>
    lists.reduce((sum, messages) => sum + repeatsIn(messages), 0);
  expect(repeats(robots.map((robot) => robot.posts))).toBe(killAtPosts.length);
  // Mail is sent beside the robots, so each kill may catch one mail too.
  expect(repeats(mailTexts)).toBeLessThanOrEqual(killAtPosts.length);

  const { items } = await ask(listPushLog, { size: 100 });
  expect(items.filter(({ status }) => status !== 'sent')).toEqual([]);
  expect(items.filter(({ attempts }) => attempts > 1).length).toBeGreaterThan(2);
  expect(items.reduce((sum, { notices }) => sum + notices, 0)).toBe(
    noticeCount * (recipients.length + 1),
  );
}, 180_000);
