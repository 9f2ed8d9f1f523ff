import {
  addPushRecipient,
  createSubscription,
  deleteSubscription,
  listSubscriptionMatches,
  listSubscriptions,
  listSubscriptionTypes,
  markSubscriptionRead,
  switchSubscription,
  updateSubscription,
} from '@tw/contract-subscriptions';
import { startRobotServer } from '@tw/server-messaging/testing';
import { dayMs, type NoticeQueryInput } from '@tw/vocabulary';
import { startMember } from '../testing/start-member';

const roads = { name: '道路', query: { keywords: ['道路'] } };

it('derives each type from the query, and opens it only to a level with its right', async () => {
  const { ask, call, reply, addMember } = await startMember();
  const registered = await addMember();
  const cases: [string, string, NoticeQueryInput][] = [
    ['upfront', 'upfrontSubscriptions', { kinds: ['intention'] }],
    ['proposed', 'proposedSubscriptions', { collection: 'proposed', keywords: ['水厂'] }],
    ['owner', 'monitors', { parties: [{ role: 'owner', name: '青禾市交通局' }] }],
    ['rival', 'monitors', { parties: [{ role: 'winner', name: '远岑建设有限公司' }] }],
    ['agent', 'monitors', { parties: [{ role: 'agent', name: '衡远招标有限公司' }] }],
  ];
  for (const [type, lacking, query] of cases) {
    const draft = { name: type, query };
    expect(await ask(createSubscription, draft)).toMatchObject({ type });
    expect(await reply(createSubscription, draft, registered)).toMatchObject({
      code: '430',
      data: { lacking },
    });
  }
  expect(await ask(listSubscriptionTypes, {})).toHaveLength(6);
  expect(await call(listSubscriptionTypes, {}, registered)).toEqual([
    { type: 'bidding', label: '招标订阅' },
  ]);

  const { id } = await call(createSubscription, roads, registered);
  const turned = await reply(
    updateSubscription,
    { id, name: '对手', query: cases[3][2] },
    registered,
  );
  expect(turned.code).toBe('430');
});

it('keeps to the level’s number when requests race', async () => {
  const { attempt, own } = await startMember({ level: '标讯通会员' });
  const replies = await Promise.all(
    Array.from({ length: 6 }, () => attempt(createSubscription, roads)),
  );
  expect(replies.filter(({ data }) => data.lacking === 'subscriptions')).toHaveLength(3);
  expect(await own()).toHaveLength(3);
});

it('pauses what an expired level no longer covers, and resumes it on renewal', async () => {
  const server = await startMember({ days: 1 });
  const { ask, attempt, subscribe, own, clock, member, membership, levelNamed, identity } = server;
  const monitor = await subscribe({ parties: [{ role: 'owner', name: '青禾市交通局' }] });
  const first = await subscribe({ keywords: ['道路'] });
  await subscribe({ keywords: ['桥梁'] });
  const states = async () => (await own()).map(({ state }) => state);

  clock.advance(3 * dayMs);
  member.token = await identity.issueToken(member.userId);
  expect(await states()).toEqual(['locked', 'active', 'overLimit']);
  expect((await attempt(listSubscriptionMatches, { id: monitor })).code).toBe('430');

  await ask(switchSubscription, { id: first, enabled: false });
  expect(await states()).toEqual(['locked', 'off', 'active']);

  await ask(switchSubscription, { id: first, enabled: true });
  await membership.grant({
    accountId: member.userId,
    levelId: (await levelNamed('VIP会员')).id,
    days: 30,
  });
  expect(await states()).toEqual(['active', 'active', 'active']);
});

it('names what is wrong with a query', async () => {
  const { attempt } = await startMember();
  const cases: [NoticeQueryInput, string][] = [
    [{ notWords: ['监理'] }, '请至少设置一个关键词或筛选条件'],
    [{ collection: 'approval', keywords: ['道路'] }, '审批项目不支持订阅'],
    [{ keywords: ['道路'], publishedTo: '2026-01-01' }, '订阅面向新公告，不能设置发布截止日期'],
    [{ minAmountFen: 200, maxAmountFen: 100 }, '最低金额不能高于最高金额'],
  ];
  for (const [query, message] of cases)
    expect(await attempt(createSubscription, { name: '订阅', query })).toMatchObject({
      code: '400',
      message,
    });
});

it('keeps one member’s subscriptions from another', async () => {
  const { subscribe, own, addMember, reply, member } = await startMember();
  const id = await subscribe(roads.query);
  const other = await addMember({ level: 'VIP会员' });
  const replies = [
    await reply(listSubscriptionMatches, { id }, other),
    await reply(markSubscriptionRead, { id }, other),
    await reply(updateSubscription, { ...roads, id }, other),
    await reply(switchSubscription, { id, enabled: false }, other),
    await reply(deleteSubscription, { id }, other),
    await reply(listSubscriptions, { userId: member.userId }, other),
  ];
  expect(replies.map(({ code }) => code)).toEqual(['404', '404', '404', '404', '404', '403']);
  expect(await own()).toMatchObject([{ name: '我的订阅', state: 'active' }]);
});

it('shows a sub-account’s list to its main account, and a member’s to the brand’s staff with an audit entry', async () => {
  const { ask, call, reply, addMember, member, platform } = await startMember();
  const sub = await addMember({ mainAccountId: member.userId });
  await call(createSubscription, roads, sub);
  const { userId } = sub;
  const listed = { byType: { bidding: [{ name: '道路' }] } };

  expect(await ask(listSubscriptions, { userId })).toMatchObject(listed);
  expect((await reply(listSubscriptions, { userId: member.userId }, sub)).code).toBe('403');
  expect(
    await call(listSubscriptions, { userId }, await addMember({ staffRoles: ['support'] })),
  ).toMatchObject(listed);
  const foreignStaff = await addMember({ staffRoles: ['admin'], brand: 'beta' });
  expect((await reply(listSubscriptions, { userId }, foreignStaff)).code).toBe('403');

  const audited = platform.db
    .selectFrom('auditEntries')
    .select('detail')
    .where('action', '=', 'user.viewed');
  expect(await audited.execute()).toEqual([
    { detail: JSON.stringify({ userId, subject: 'subscriptions' }) },
  ]);
});

it('shares the level’s number of subscriptions within a team', async () => {
  const { ask, attempt, call, reply, addMember, member, subscribe } = await startMember({
    level: '高级会员',
  });
  const sub = await addMember({ mainAccountId: member.userId });
  for (let made = 0; made < 9; made++) await subscribe(roads.query);
  expect(await call(listSubscriptions, {}, sub)).toMatchObject({
    limit: 1,
    byType: { bidding: [] },
  });
  const { id } = await call(createSubscription, roads, sub);

  expect((await reply(createSubscription, roads, sub)).code).toBe('430');
  expect((await attempt(createSubscription, roads)).code).toBe('430');
  expect((await attempt(deleteSubscription, { id })).code).toBe('404');
  await call(deleteSubscription, { id }, sub);
  await ask(createSubscription, roads);
});

it('hands over a member’s data without secrets, and erases it with the account', async () => {
  const robots = await startRobotServer();
  const { ask, subscribe, publish, subscriptions, identity, member, runJobs, platform } =
    await startMember({}, { env: robots.env });
  const { url } = robots.addRobot('feishu', 'very-secret').address;
  const { id } = await ask(addPushRecipient, {
    channel: 'feishu',
    name: '经营部',
    address: url,
    secret: 'very-secret',
  });
  await subscribe(roads.query, { recipientIds: [id] });
  await publish({ title: '青禾路道路工程招标公告' });

  const data = await subscriptions.personalData(member.userId);
  expect(data).toMatchObject({ subscriptions: [{ query: roads.query }], pushLog: [{}, {}] });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`very-secret|${url.slice(-12)}`));

  await identity.closeAccount(member.userId);
  await runJobs();
  for (const table of ['subscriptions', 'pushRecipients', 'pushes', 'pushMessages'] as const)
    expect(await platform.db.selectFrom(table).select('id').execute()).toEqual([]);
});
