import { muteProject, starNotice } from '@tw/contract';
import {
  deleteSubscription,
  saveFollowPlan,
  switchSubscription,
  updateSubscription,
} from '@tw/contract-subscriptions';
import { noticeStored } from '@tw/server-notices';
import { dayMs, shanghaiMinute } from '@tw/vocabulary';
import { startMember } from '../testing/start-member';
import { startSubscriptions } from '../testing/start-subscriptions';
import { nextPushTime } from './schedule';

const roads = { keywords: ['道路'] };
const road = (name: string) => ({ title: `${name}道路工程招标公告` });
const titles = (messages: { title: string }[]) => messages.map(({ title }) => title).sort();

it.each([
  [[], '2026-03-05 10:20', '2026-03-05 10:20'],
  [[16, 8], '2026-03-05 10:20', '2026-03-05 16:00'],
  [[8, 16], '2026-03-05 16:01', '2026-03-06 08:00'],
  [[0], '2026-12-31 23:59', '2027-01-01 00:00'],
  [[7], '2026-03-05 00:30', '2026-03-05 07:00'],
])('with the digest hours %j, sends a match of %s at %s', (hours, found, sent) => {
  expect(shanghaiMinute(nextPushTime(hours, Date.parse(`${found} +08:00`)))).toBe(sent);
});

it('pushes a notice once, however many keywords and subscriptions hit it and however often it is announced', async () => {
  const { subscribe, publish, inbox, platform, pass, verdictOn } = await startMember();
  await subscribe({ anyWords: ['道路', '排水', '青禾'] }, {}, '市政');
  await subscribe(roads, {}, '道路');
  const [id] = await publish({
    title: '青禾路道路排水工程招标公告',
    columns: { budgetFen: 86_235_000 },
  });
  await platform.jobs.emit(noticeStored, {
    cause: 'import',
    batchId: null,
    added: [id],
    changed: [],
    removed: [],
  });
  await pass(1000);

  const messages = await inbox();
  expect(messages).toMatchObject([
    { title: '青禾路道路排水工程招标公告', link: `/detail/notice/${id}` },
  ]);
  expect(messages[0].body).toMatch(/预算 86.24万元\n订阅「.+」、订阅「.+」：/);
  expect((await verdictOn(id)).pushes).toMatchObject([{ to: '站内信', status: 'sent' }]);
});

it('never pushes an archive, an undated notice, or one that was there before the subscription', async () => {
  const { subscribe, publish, inbox, clock, verdictOn } = await startMember();
  const known = { ...road('已有的'), url: 'https://example.com/1', publishedAt: clock.now() };
  const [earlier] = await publish(known);
  await subscribe(roads);
  const [old, undated] = await publish(
    { ...road('去年的'), publishedAt: clock.now() - 365 * dayMs },
    { ...road('没日期的'), publishedAt: null },
  );
  await publish({ ...known, text: '补上了正文。' });

  expect(await inbox()).toEqual([]);
  const withheld = async (id: number) => (await verdictOn(id)).subscriptions[0].withheld;
  expect([await withheld(earlier), await withheld(old), await withheld(undated)]).toEqual([
    '公告在这条订阅保存之前就已收录',
    '只推送发布 7 天以内的公告，以及尚未截止的招标公告',
    '公告没有发布日期，收录时也没有未到的截止时间',
  ]);
});

it('pushes a call that is still open when it is found, whatever its date, and only once', async () => {
  const { subscribe, publish, inbox, clock } = await startMember();
  await subscribe(roads);
  const call = (name, age, left, more = {}) => ({
    ...road(name),
    url: `https://example.com/${name}`,
    publishedAt: age && clock.now() - age * dayMs,
    columns: { deadlines: { bids: clock.now() + left * dayMs } },
    ...more,
  });
  const late = call('迟到的', 20, 5);
  await publish(
    late,
    call('没日期的', null, 5),
    call('长期的', 200, 30),
    call('截止的', 20, -1),
    call('写错年份的', 400, 300),
    call('有结果的', 20, 5, { title: '有结果的道路工程中标公告' }),
  );
  await publish({ ...late, text: '补上了正文。' });

  const pushed = JSON.stringify(await inbox());
  for (const name of ['迟到的', '没日期的', '长期的']) expect(pushed).toContain(name);
  expect(pushed).not.toMatch(/截止的|写错年份的|有结果的/);
  expect(await inbox()).toHaveLength(3);
});

it('pushes a notice that matches only once its body has arrived', async () => {
  const { subscribe, publish, inbox } = await startMember();
  await subscribe({ keywords: ['顶管'] });
  const record = { ...road('青禾路'), url: 'https://example.com/1' };
  await publish(record);
  expect(await inbox()).toEqual([]);
  await publish({ ...record, text: '含顶管施工。' });
  expect(await inbox()).toHaveLength(1);
});

it('follows a starred project, and keeps silent about a muted one', async () => {
  const { ask, subscribe, publish, inbox, verdictOn } = await startMember();
  const [starred, muted] = await publish({ title: '青禾水厂扩建工程招标公告' }, road('白鹭街'));
  await subscribe(roads);
  await ask(starNotice, { id: starred, starred: true });
  await ask(muteProject, { id: muted, muted: true });
  const news = [
    '青禾水厂扩建工程变更公告',
    '青禾水厂扩建工程废标公告',
    '青禾水厂扩建工程（二次）招标公告',
  ];
  for (const title of news) await publish({ title });
  const [silent] = await publish({ title: '白鹭街道路工程变更公告' });

  expect(titles(await inbox())).toEqual([...news].sort());
  expect((await verdictOn(silent)).pushes).toMatchObject([
    { status: 'withheld', reason: '您对该项目点了“不感兴趣”' },
  ]);

  await ask(saveFollowPlan, { inbox: false });
  await publish({ title: '青禾水厂扩建工程（二次）中标公告' });
  expect(await inbox()).toHaveLength(3);
});

it('pushes a notice that joins a starred project only once its body has arrived', async () => {
  const { ask, publish, pass, inbox, clock } = await startMember();
  const columns = { projectNo: 'QH2026-018', buyer: '青禾水务集团', province: '江苏省' };
  const [id] = await publish({ title: '青禾水厂扩建工程招标公告', columns });
  await ask(starNotice, { id, starred: true });
  await pass(dayMs);
  const record = {
    title: '净水车间建设项目中标结果公告',
    url: 'https://example.com/1',
    publishedAt: clock.now(),
  };
  await publish(record);
  expect(await inbox()).toEqual([]);

  await publish({ ...record, text: '中标人：白鹭建设有限公司', columns });
  await publish({ ...record, text: '中标人：白鹭建设有限公司。', columns });
  expect(titles(await inbox())).toEqual([record.title]);
});

it('pushes only within the level’s right and provinces', async () => {
  const { subscribe, publish, inbox, verdictOn, addMember, subscriptions, messaging } =
    await startMember({
      level: '标讯通会员',
      provinces: ['江苏省'],
    });
  const registered = await addMember();
  await subscriptions.subscribe(registered.viewer, { name: '道路', query: roads });
  await subscribe(roads);
  const [, outside] = await publish(
    { ...road('省内'), columns: { province: '江苏省' } },
    { ...road('省外'), columns: { province: '浙江省' } },
    road('不详'),
  );

  expect(titles(await inbox())).toEqual(titles([road('省内'), road('不详')]));
  expect((await verdictOn(outside)).pushes[0].reason).toBe('公告所在省份当时不在会员服务范围内');
  expect((await messaging.personalData(registered.userId)).inbox).toEqual([]);
});

it('makes one entry of a project’s lots, and one message of many entries', async () => {
  const { subscribe, publish, inbox } = await startMember();
  const id = await subscribe(roads);
  await publish(
    ...[1, 2, 3].map((lot) => ({
      title: `青禾路道路工程${lot}标段招标公告`,
      columns: { projectNo: 'QH2026-018' },
    })),
  );
  expect(titles(await inbox())).toEqual(['青禾路道路工程1标段招标公告（同一项目共 3 条）']);

  await publish(...[...'甲乙丙丁戊己庚'].map((name) => road(`${name}村`)));
  expect(await inbox()).toMatchObject([
    { title: '7 条新公告：甲村道路工程招标公告 等', link: `/subscribe/bidding?monitorId=${id}` },
    {},
  ]);
});

it('loses nothing of an arrival too large for one turn', async () => {
  const { subscribe, publish, platform } = await startMember();
  await subscribe(roads);
  await publish(...Array.from({ length: 230 }, (_, n) => road(`第${n}村`)));
  const sent = await platform.db
    .selectFrom('pushMessages')
    .select('notices')
    .orderBy('id')
    .execute();
  expect(sent).toEqual([{ notices: 200 }, { notices: 30 }]);
});

it('sees in a worker what another process has done to subscriptions', async () => {
  const { env, ask, subscribe, inbox } = await startMember();
  const worker = await startSubscriptions({ env });
  const id = await subscribe(roads);
  const both = (name: string) => worker.publish(road(name), { title: `${name}桥梁工程招标公告` });
  await both('甲村');

  await ask(updateSubscription, { id, name: '桥梁', query: { keywords: ['桥梁'] } });
  await both('乙村');
  await ask(switchSubscription, { id, enabled: false });
  await both('丙村');
  await ask(deleteSubscription, { id });
  // So many edits elsewhere that the worker builds its matcher anew.
  await worker.platform.db.updateTable('subscriptionRevision').set({ value: 5000 }).execute();
  await subscribe(roads);
  await both('丁村');

  expect(titles(await inbox())).toEqual(
    ['甲村道路工程招标公告', '乙村桥梁工程招标公告', '丁村道路工程招标公告'].sort(),
  );
});
