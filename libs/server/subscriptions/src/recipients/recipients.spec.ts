import { muteProject } from '@tw/contract';
import {
  addPushRecipient,
  createSubscription,
  getPushSettings,
  listPushLog,
  removePushRecipient,
  resubscribeMail,
  saveFollowPlan,
  showUnsubscribePage,
  testPushRecipient,
  unsubscribeMail,
  updateSubscription,
} from '@tw/contract-subscriptions';
import { startMailServer, startRobotServer } from '@tw/server-messaging/testing';
import { hourMs, minuteMs, shanghaiMinute } from '@tw/vocabulary';
import { startMember } from '../testing/start-member';

const roads = { keywords: ['道路'] };
const road = (name: string) => ({ title: `${name}道路工程招标公告` });
const manager = { channel: 'mail', name: '王经理', address: 'wang@example.com' } as const;

async function start() {
  const mail = await startMailServer();
  const robots = await startRobotServer();
  const server = await startMember({}, { env: { ...mail.env, ...robots.env } });
  const { id: mailId } = await server.ask(addPushRecipient, manager);
  await server.confirmAddresses(mail);

  async function addRobot(channel: 'wecom' | 'dingtalk' | 'feishu', secret = 'right') {
    const { address, posts } = robots.addRobot(channel, 'right');
    const draft = { channel, name: '经营部群', address: address.url, secret };
    return { ...(await server.ask(addPushRecipient, draft)), url: address.url, posts };
  }
  return { ...server, mail, mailId, addRobot };
}

it('holds matches until the digest hour, and leaves out what was muted or edited away meanwhile', async () => {
  const { ask, subscribe, publish, pass, mail, mailId, verdictOn } = await start();
  const push = { recipientIds: [mailId], digestHours: [16] };
  const id = await subscribe(roads, push);
  const [first] = await publish(road('青禾路'));
  await pass(hourMs);
  const [, muted] = await publish(road('白鹭街'), road('望江巷'), road('石桥村'));
  await ask(muteProject, { id: muted, muted: true });
  await ask(updateSubscription, { id, name: '道路', query: { ...roads, notWords: ['村'] }, push });

  const [, waiting] = (await verdictOn(first)).pushes;
  expect([waiting.status, shanghaiMinute(waiting.at)]).toEqual(['waiting', '2026-03-05 16:00']);
  await pass(4 * hourMs);
  expect(mail.received).toEqual([]);

  await pass(hourMs);
  expect(mail.received).toMatchObject([
    { to: ['wang@example.com'], subject: expect.stringContaining('2 条新公告') },
  ]);
  expect(mail.received[0].text).toContain(`/admin/detail/notice/${first}`);
  expect(mail.received[0].text).not.toMatch(/望江巷|石桥村/);
  expect((await verdictOn(first)).pushes[1]).toMatchObject({ to: '邮件 · 王经理', status: 'sent' });
});

it('does not repeat in a digest what another subscription sent at once', async () => {
  const { subscribe, publish, pass, mail, mailId } = await start();
  await subscribe(roads, { recipientIds: [mailId], digestHours: [16] });
  await subscribe({ keywords: ['青禾'] }, { recipientIds: [mailId] });
  await publish(road('青禾路'), road('白鹭街'));
  await pass(7 * hourMs);
  expect(mail.received.map(({ text }) => text.match(/\S+招标公告/g))).toEqual([
    ['青禾路道路工程招标公告'],
    ['白鹭街道路工程招标公告'],
  ]);
});

it('gathers a steady trickle into one message a minute', async () => {
  const { subscribe, publish, pass, mail, mailId } = await start();
  await subscribe(roads, { recipientIds: [mailId] });
  for (const name of ['甲村', '乙村', '丙村']) await publish(road(name));
  expect(mail.received).toHaveLength(1);
  await pass(minuteMs);
  expect(mail.received[1].subject).toContain('2 条新公告');
});

it('keeps a title with markup and a mention as text, and carries no contact details', async () => {
  const { subscribe, publish, mail, mailId, addRobot } = await start();
  const robot = await addRobot('wecom');
  await subscribe(roads, { recipientIds: [mailId, robot.id] }, '<i>道路</i>');
  await publish({ title: '道路<img src=x> <@all> 招标公告', text: '联系电话：13812345678' });

  const [{ html, text }] = mail.received;
  expect(html).toContain('道路&#60;img src=x&#62;');
  expect(html).not.toMatch(/<img|<i>/);
  expect(robot.posts[0]).toContain('＜＠all＞');
  expect(html + text + robot.posts[0]).not.toContain('13812345678');
});

it('splits a long digest for a robot, and logs each part', async () => {
  const { ask, subscribe, publish, addRobot } = await start();
  const robot = await addRobot('wecom');
  await subscribe(roads, { inbox: false, recipientIds: [robot.id] });
  const ids = await publish(
    ...Array.from({ length: 40 }, (_, n) => road(`第${n}号${'很长的'.repeat(10)}`)),
  );

  expect(robot.posts.length).toBeGreaterThan(2);
  expect([...robot.posts.join().matchAll(/notice\/(\d+)/g)].map(([, id]) => Number(id))).toEqual(
    ids,
  );
  const { total, items } = await ask(listPushLog, {});
  expect(total).toBe(robot.posts.length);
  expect(items.reduce((sum, { notices }) => sum + notices, 0)).toBe(40);
});

it('shows a refused mail as waiting, and sends it on the retry', async () => {
  const { ask, subscribe, publish, pass, mail, mailId } = await start();
  await subscribe(roads, { inbox: false, recipientIds: [mailId] });
  mail.refuseNext(451);
  await publish(road('青禾路'));
  expect((await ask(listPushLog, {})).items).toMatchObject([
    { status: 'waiting', reason: expect.any(String) },
  ]);
  await pass(minuteMs);
  expect((await ask(listPushLog, {})).items).toMatchObject([
    { status: 'sent', attempts: 2, reason: null },
  ]);
});

it('unsubscribes on the POST of an e-mail’s link, not when a scanner opens it, and until its reader undoes it', async () => {
  const { ask, reply, subscribe, publish, pass, mail, mailId } = await start();
  await subscribe(roads, { recipientIds: [mailId] });
  await publish(road('甲村'));
  const { headers, html } = mail.received[0];
  const link = headers['list-unsubscribe'].slice(1, -1);
  expect(html).toContain(link);
  expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
  const token = link.split('/').at(-1)!;

  expect((await reply(showUnsubscribePage, { token })).body).toContain('确认退订');
  await pass(minuteMs);
  await publish(road('乙村'));
  expect(mail.received).toHaveLength(2);

  const oneClick = {
    bytes: 'List-Unsubscribe=One-Click',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  };
  expect((await reply(unsubscribeMail, { token: 'wrong' }, oneClick)).status).toBe(404);
  expect((await reply(unsubscribeMail, { token }, oneClick)).body).toContain('已退订');
  await pass(minuteMs);
  await publish(road('丙村'));
  await expect(ask(testPushRecipient, { id: mailId })).rejects.toThrow('这个邮箱已经退订');
  await expect(ask(removePushRecipient, { id: mailId })).rejects.toThrow('已退订的邮箱不能删除');
  expect(mail.received).toHaveLength(2);

  expect((await reply(showUnsubscribePage, { token })).body).toContain(`${token}/undo`);
  expect((await reply(resubscribeMail, { token }, oneClick)).body).toContain('正在接收');
  await publish(road('丁村'));
  expect(mail.received).toHaveLength(3);
});

it('answers a test with its outcome, and never gives a robot’s address back', async () => {
  const { ask, addRobot, logLines } = await start();
  const good = await addRobot('dingtalk');
  const bad = await addRobot('feishu', 'wrong');

  expect(await ask(testPushRecipient, { id: good.id })).toEqual({ failure: null });
  expect(good.posts[0]).toContain('这是一条测试消息');
  expect((await ask(testPushRecipient, { id: bad.id })).failure).toContain('请检查签名密钥');

  const log = await ask(listPushLog, {});
  expect(log.items.map(({ status }) => status)).toEqual(['failed', 'sent']);
  expect(JSON.stringify([await ask(getPushSettings, {}), log, logLines])).not.toContain(
    good.url.slice(-12),
  );
});

it('refuses a repeated address, another host, another’s recipient and a level without push', async () => {
  const { attempt, reply, addMember, mailId } = await start();
  const elsewhere = (await startRobotServer()).addRobot('wecom').address.url;
  const other = await addMember({ level: 'VIP会员' });
  const replies = [
    await attempt(addPushRecipient, { ...manager, address: 'Wang@example.com' }),
    await attempt(addPushRecipient, { ...manager, address: 'a@example.com, b@example.com' }),
    await attempt(addPushRecipient, { channel: 'wecom', name: '群', address: elsewhere }),
    await reply(
      createSubscription,
      { name: '道路', query: roads, push: { recipientIds: [mailId] } },
      other,
    ),
    await reply(testPushRecipient, { id: mailId }, other),
    await reply(removePushRecipient, { id: mailId }, other),
    await reply(addPushRecipient, manager, await addMember()),
  ];
  expect(replies.map(({ code }) => code)).toEqual([
    '409',
    '400',
    '400',
    '400',
    '404',
    '404',
    '430',
  ]);
});

it('sends nothing more to a removed recipient', async () => {
  const { ask, subscribe, publish, pass, own, inbox, mail, mailId } = await start();
  await subscribe(roads, { recipientIds: [mailId], digestHours: [16] });
  await publish(road('青禾路'));
  await ask(removePushRecipient, { id: mailId });
  await pass(7 * hourMs);
  expect(mail.received).toEqual([]);
  expect(await inbox()).toHaveLength(1);
  expect((await own())[0].push.recipientIds).toEqual([]);
});

it.each([
  ['删除', (t) => t.ask(removePushRecipient, { id: t.mailId })],
  [
    '退订',
    (t) => {
      const token = t.mail.received[0].headers['list-unsubscribe'].slice(0, -1).split('/').at(-1);
      return t.reply(unsubscribeMail, { token }, { bytes: '' });
    },
  ],
])('tries no message again once its recipient is 已%s', async (word, end) => {
  const t = await start();
  await t.ask(testPushRecipient, { id: t.mailId });
  await t.subscribe(roads, { inbox: false, recipientIds: [t.mailId] });
  t.mail.refuseNext(451);
  await t.publish(road('青禾路'));
  await end(t);
  await t.pass(hourMs);
  expect(t.mail.received).toHaveLength(1);
  expect((await t.ask(listPushLog, {})).items).toMatchObject([
    { status: 'failed', reason: `接收人已${word}` },
    { status: 'sent' },
  ]);
});

it('asks a new address first, asks again in place of a test, and then sends what waited', async () => {
  const { ask, subscribe, publish, mail, confirmAddresses, verdictOn } = await start();
  const added = await ask(addPushRecipient, { ...manager, address: 'li@example.com' });
  expect(added.unconfirmed).toBe(true);
  expect(await ask(testPushRecipient, added)).toEqual({ failure: null });
  await subscribe(roads, { inbox: false, recipientIds: [added.id] });
  const [id] = await publish(road('青禾路'));
  expect([mail.confirmations.length, mail.received]).toEqual([2, []]);
  expect((await verdictOn(id)).pushes).toMatchObject([{ reason: '收件人尚未确认邮箱' }]);

  await confirmAddresses(mail);
  expect(mail.received).toMatchObject([{ to: ['li@example.com'] }]);
  expect((await ask(getPushSettings, {})).recipients[1].unconfirmed).toBe(false);
});

it('gathers the reminders of one moment into one message for each recipient', async () => {
  const { ask, subscriptions, member, pass, inbox, mail, mailId, addRobot } = await start();
  const robot = await addRobot('dingtalk');
  await ask(saveFollowPlan, { recipientIds: [mailId, robot.id] });
  for (let n = 0; n < 25; n++)
    await subscriptions.alert(member.viewer, {
      title: `提醒${n}`,
      lines: ['明天截止'],
      path: '/detail',
    });
  expect(await inbox()).toHaveLength(25);

  await pass(minuteMs);
  expect(mail.received).toMatchObject([{ subject: expect.stringContaining('25 条提醒') }]);
  expect(robot.posts).toEqual([expect.stringMatching(/提醒0.*提醒24/)]);
});
