import { listInbox, updateCompanyInfo } from '@tw/contract';
import { previewSubscription } from '@tw/contract-subscriptions';
import { dayMs, minuteMs } from '@tw/vocabulary';
import { startMember } from '../testing/start-member';

const roads = { keywords: ['道路'] };
const call = { title: '青禾路道路工程招标公告', url: 'https://a.example/1' };
const closing = (day) => `投标截止时间：2026年4月${day}日9时30分`;

it('pushes a page again, once, when it comes with other terms, however long ago it was published', async () => {
  const { subscribe, publish, pass, inbox, clock } = await startMember();
  await subscribe(roads);
  const page = { ...call, publishedAt: clock.now() };
  await publish({ ...page, text: closing(10) });
  await pass(10 * dayMs);
  await publish({ ...page, text: closing(20) });
  await publish({ ...page, text: `${closing(20)}\n浏览次数：31` });

  expect(await inbox()).toMatchObject([
    {
      title: `【原公告已修改】${call.title}`,
      body: expect.stringContaining('投标截止 由 2026-04-10 09:30 改为 2026-04-20 09:30'),
    },
    { title: call.title },
  ]);
});

it('says what an amendment changed, and gives a suspended call no deadline', async () => {
  const { subscribe, publish, inbox } = await startMember();
  await publish({ ...call, text: closing(10) });
  await subscribe(roads);
  await publish({ title: '青禾路道路工程变更公告', columns: { suspended: true, periodDays: 90 } });
  const [{ body }] = await inbox();
  expect(body).toContain('工期：90 天；招标状态：暂停 · 已暂停，时间另行通知');
  expect(body).not.toContain('投标截止');
});

it('reads stored notices again after an upgrade, pushes none, and asks once for licences', async () => {
  const { ask, subscribe, publish, pass, platform, search } = await startMember();
  const held = { name: '电力工程施工总承包', grade: '三级', expiresOn: null };
  await ask(updateCompanyInfo, { qualifications: [held] });
  const text =
    '计划工期：90日历天\n投标人资格要求：须具备电力工程施工总承包三级资质，并具有承装（修、试）电力设施许可证四级。';
  await publish({ ...call, text });
  await subscribe({ ...roads, fit: 'eligible' }, {}, '能投的');
  const byPeriod = { maxPeriodDays: 120, includeUnknownPeriod: false };
  await subscribe(byPeriod);

  async function upgrade() {
    await platform.db
      .updateTable('noticeRecords')
      .set({ readerVersion: 0, reading: '{}' })
      .execute();
    await platform.db.updateTable('notices').set({ digest: '' }).execute();
    await platform.db.updateTable('subscriptions').set({ sinceNoticeId: 0 }).execute();
    await platform.settings.set('notices.reread', { version: 0, afterId: null, records: 0 });
    await pass(11 * minuteMs);
    await pass(1000);
    await search.catchUp();
  }
  await upgrade();
  await upgrade();

  expect((await ask(previewSubscription, { query: byPeriod })).total).toBe(1);
  expect(
    (await ask(listInbox, {})).items.filter(({ link }) => /detail|company/.test(link)),
  ).toMatchObject([
    { title: expect.stringContaining('许可证'), body: expect.stringContaining('「能投的」') },
  ]);
});

it('previews a rate over the days that the store covers, without its stragglers', async () => {
  const { ask, addSearchable, clock } = await startMember();
  const dated = (daysAgo) => ({
    title: `道路${daysAgo}招标公告`,
    publishedAt: clock.now() - daysAgo * dayMs,
  });
  const bulk = [3, 4].flatMap((daysAgo) => Array.from({ length: 12 }, () => dated(daysAgo)));
  const awards = bulk.map(() => ({ ...dated(28), title: '桥梁中标结果公告' }));
  await addSearchable([...bulk, ...awards, dated(15), dated(20), dated(25)]);
  expect(await ask(previewSubscription, { query: roads })).toMatchObject({
    recent: 27,
    days: 2,
    perDay: 12,
  });
});
