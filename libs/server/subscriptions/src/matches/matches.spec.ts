import { markNoticesRead, muteProject, searchNotices, starNotice } from '@tw/contract';
import {
  listFollowedChanges,
  listSubscriptionMatches,
  listTodaysMatches,
  markSubscriptionRead,
  narrowsNotices,
  previewSubscription,
  updateSubscription,
} from '@tw/contract-subscriptions';
import { dayMs, noticeQuery } from '@tw/vocabulary';
import fc from 'fast-check';
import { startMember } from '../testing/start-member';

const road = (name: string) => ({ title: `${name}道路工程招标公告` });

it('counts as search and the preview do, whatever the query, the level and the mutes', async () => {
  const { ask, addSearchable, subscribe, clock } = await startMember({
    level: '标讯通会员',
    provinces: ['江苏省'],
  });
  const words = ['道路', '桥梁', '监理', '市政', '市政府'];
  const provinces = ['江苏省', '浙江省'];
  const record = fc.record({
    title: fc.subarray(words),
    text: fc.subarray(words),
    days: fc.constantFrom(0, 20, 100, 400),
    province: fc.constantFrom(...provinces, null),
  });
  const ids = await addSearchable(
    fc.sample(record, { seed: 1, numRuns: 60 }).map(({ title, text, days, province }, n) => ({
      title: `第${n}号${title.join('')}招标公告`,
      text: text.join('。'),
      publishedAt: clock.now() - days * dayMs,
      columns: { province },
    })),
  );
  const [newest] = (await ask(searchNotices, {})).items;
  await ask(muteProject, { id: newest.id, muted: true });
  const id = await subscribe({ keywords: ['道路'] });

  const query = fc.record({
    keywords: fc.subarray(words, { maxLength: 1 }),
    anyWords: fc.subarray(words),
    notWords: fc.subarray(words, { maxLength: 1 }),
    ignoredPhrases: fc.subarray(['市政府']),
    scope: fc.constantFrom('title', 'full'),
    regions: fc.subarray(provinces),
  });
  const totals = new Set<number>();
  await fc.assert(
    fc.asyncProperty(query, async (asked) => {
      fc.pre(narrowsNotices(noticeQuery.parse(asked)));
      await ask(updateSubscription, { id, name: '订阅', query: asked });
      const { total } = await ask(searchNotices, asked);
      expect((await ask(listSubscriptionMatches, { id, size: 1 })).total).toBe(total);
      expect((await ask(previewSubscription, { query: asked })).total).toBe(total);
      totals.add(total);
    }),
    { seed: 2, numRuns: 25 },
  );
  expect(totals.size).toBeGreaterThan(5);
  expect(Math.max(...totals)).toBeLessThan(ids.length);
});

it('shows earlier matches at once, and counts only later ones as unread until they are read', async () => {
  const { ask, publish, subscribe, own, clock } = await startMember();
  await publish({ ...road('青禾路'), publishedAt: clock.now() - 10 * dayMs });
  const id = await subscribe({ keywords: ['道路'] });
  const unread = async () => (await own())[0].unread;
  expect(await ask(listSubscriptionMatches, { id })).toMatchObject({
    total: 1,
    items: [{ unread: false }],
  });

  const [opened, left] = await publish(road('白鹭街'), road('望江巷'), { title: '食堂采购公告' });
  expect(await unread()).toBe(2);
  await ask(markNoticesRead, { ids: [opened], read: true });
  const seen = await ask(listSubscriptionMatches, { id, unreadOnly: true });
  expect(seen).toMatchObject({ total: 1, items: [{ id: left, unread: true }] });

  await publish(road('迟来的'));
  expect((await ask(listSubscriptionMatches, { id, upToId: seen.newestId })).total).toBe(3);
  await ask(markSubscriptionRead, { id, upToId: seen.newestId });
  expect(await unread()).toBe(1);

  await ask(markSubscriptionRead, { id, upToId: 1_000_000 });
  await publish(road('更迟的'));
  expect(await unread()).toBe(1);
});

it('starts with the last three days unread, until all is marked read', async () => {
  const { ask, publish, subscribe, own, clock } = await startMember();
  await publish(
    ...[0, 2, 3].map((days) => ({
      ...road(`第${days}村`),
      publishedAt: clock.now() - days * dayMs,
    })),
  );
  const id = await subscribe({ keywords: ['道路'] });
  const marks = async () =>
    (await ask(listSubscriptionMatches, { id })).items.map(({ unread }) => unread);
  expect([(await own())[0].unread, await marks()]).toEqual([2, [true, true, false]]);

  await ask(markSubscriptionRead, { id });
  expect([(await own())[0].unread, await marks()]).toEqual([0, [false, false, false]]);
});

it('pages through the unread of the first days and of a later archive, each once and by date', async () => {
  const { ask, publish, subscribe, own, clock } = await startMember();
  const dated = (...days: number[]) =>
    publish(
      ...days.map((day) => ({ ...road(`第${day}村`), publishedAt: clock.now() - day * dayMs })),
    );
  const [yesterday, openedEarlier] = await dated(1, 2, 9);
  const id = await subscribe({ keywords: ['道路'] });
  const [older, today, openedLater, old, postdated] = await dated(400, 0, 300, 200, -1.5);
  const [undated] = await publish({ ...road('无期村'), publishedAt: null });
  await ask(markNoticesRead, { ids: [openedEarlier, openedLater], read: true });

  const unread = [today, yesterday, postdated, old, older, undated];
  expect((await own())[0].unread).toBe(6);
  for (const size of [1, 2, 3])
    for (let page = 1; (page - 1) * size <= 6; page++)
      expect(
        await ask(listSubscriptionMatches, { id, unreadOnly: true, page, size }),
      ).toMatchObject({
        total: 6,
        items: unread.slice((page - 1) * size, page * size).map((id) => ({ id, unread: true })),
      });
});

it('says why each notice matched', async () => {
  const { ask, publish, subscribe } = await startMember();
  await publish({
    ...road('青禾路'),
    text: '含排水管网。',
    columns: { buyer: '青禾市交通局', province: '江苏省' },
  });
  const reasonsOf = async (id: number) =>
    (await ask(listSubscriptionMatches, { id })).items[0].reasons;

  expect(
    await reasonsOf(await subscribe({ anyWords: ['道路', '排水', '桥梁'], regions: ['江苏省'] })),
  ).toEqual(['标题含“道路”', '正文含“排水”']);
  const parties = ['白鹭区水务局', '青禾市交通局'].map((name) => ({
    role: 'owner' as const,
    name,
  }));
  expect(await reasonsOf(await subscribe({ parties }))).toEqual(['招标人是青禾市交通局']);
  expect(await reasonsOf(await subscribe({ regions: ['江苏省'] }))).toEqual(['地区为江苏省']);
});

it('names the conditions that a notice failed', async () => {
  const { publish, subscribe, verdictOn } = await startMember();
  await subscribe({
    keywords: ['市政', '道路', '桥梁'],
    notWords: ['监理'],
    ignoredPhrases: ['市政府'],
    regions: ['浙江省'],
    minAmountFen: 500_000_000,
  });
  const [id] = await publish({
    title: '市政府门前道路监理招标公告',
    columns: { province: '江苏省', budgetFen: 120_000_000 },
  });

  const { subscriptions, pushes } = await verdictOn(id);
  expect(pushes).toEqual([]);
  expect(subscriptions[0].matched).toBe(false);
  expect(subscriptions[0].conditions.map(({ text }) => text)).toEqual([
    '全文中没有“桥梁”',
    '“市政”只出现在已忽略的短语中',
    '被排除：标题含“监理”',
    '地区为江苏省，不在订阅范围内',
    '金额为120万元，不在订阅范围内',
  ]);
});

it('tells nothing of a notice beyond the level’s history', async () => {
  const { publish, clock, verdictOn } = await startMember({ level: '注册用户' });
  const [id] = await publish({ ...road('青禾路'), publishedAt: clock.now() - 200 * dayMs });
  await expect(verdictOn(id)).rejects.toThrow('430');
});

it('previews the last 30 days, the daily rate, each exclusion and the flooding phrases', async () => {
  const { ask, publish, clock } = await startMember();
  const dated = (title: string, days: number) => ({
    title,
    publishedAt: clock.now() - days * dayMs,
  });
  await publish(
    dated('青禾路市政工程招标公告', 0),
    dated('白鹭街市政道路招标公告', 1),
    dated('望江巷市政工程监理招标公告', 1),
    dated('青禾市政府食堂采购公告', 2),
    dated('市政府大楼物业采购公告', 3),
    dated('去年的市政工程招标公告', 45),
  );
  const query = { keywords: ['市政'], notWords: ['监理', '绿化'] };

  expect(await ask(previewSubscription, { query })).toMatchObject({
    total: 5,
    recent: 4,
    perDay: 1,
    exclusions: [
      { phrase: '监理', removed: 1 },
      { phrase: '绿化', removed: 0 },
    ],
    floods: [{ phrase: '市政府', removed: 2 }],
  });
  expect(
    await ask(previewSubscription, { query: { keywords: ['市政'], ignoredPhrases: ['市政府'] } }),
  ).toMatchObject({
    recent: 3,
    exclusions: [{ phrase: '市政府', removed: 2 }],
    floods: [],
  });
});

it('gathers today’s matches, each once, and the news of followed projects', async () => {
  const { ask, publish, subscribe, clock } = await startMember();
  await subscribe({ keywords: ['道路'] });
  await subscribe({ keywords: ['青禾'] });
  const [tender, todays] = await publish(
    { ...road('白鹭街'), publishedAt: clock.now() - dayMs },
    road('青禾路'),
  );
  expect(await ask(listTodaysMatches, {})).toMatchObject({
    total: 1,
    items: [{ id: todays }, { id: tender }],
    subscriptions: [{ today: 1 }, { today: 1 }],
  });

  await ask(starNotice, { id: tender, starred: true });
  const [amendment] = await publish({ title: '白鹭街道路工程变更公告' });
  expect(await ask(listFollowedChanges, {})).toMatchObject([{ id: amendment }]);
});
