import { getDataFreshness, muteProject, searchNotices, starNotice } from '@tw/contract';
import { getMyMarketTrend, listDeadlinesAhead, listRivalWins } from '@tw/contract-insight';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { dayMs } from '@tw/vocabulary';
import { dashboardRoutes } from './dashboard.routes';

const rival = '墨川路桥有限公司';
let t, member, ids;

const ask = (call, input = {}, who = member) => t.call(call, input, who);
const titles = (items) => items.map(({ title }) => title);

beforeAll(async () => {
  t = await startSubscriptions();
  await t.mount({ migrations: [], jobs: [], routes: dashboardRoutes(t) });
  member = await t.addMember({ level: 'VIP会员' });
  expect(await ask(getDataFreshness)).toEqual({ storedAt: null });

  const now = t.clock.now();
  const notice = (title, daysAgo, columns) => ({
    title,
    publishedAt: now - daysAgo * dayMs,
    columns,
  });
  const call = (title, daysAgo, closesIn, budgetFen = null) =>
    notice(title, daysAgo, {
      kind: 'tender',
      budgetFen,
      deadlines: { bids: now + closesIn * dayMs },
    });
  const offers = [{ members: [rival], lot: null, priceFen: 100_000_000, rate: null, rank: 1 }];
  ids = await t.addSearchable([
    call('东湖泵站招标公告', 0, 9, 100_000_000),
    call('西河泵站招标公告', 6, 3),
    call('南岭泵站招标公告', 7, 15),
    call('北塘泵站招标公告', 83, -1),
    call('老街泵站招标公告', 84, -1),
    call('环城绿道招标公告', 1, 5),
    notice('江堤加固中标公告', 2, { kind: 'award', awards: offers }),
    notice('渡槽改建中标候选人公示', 1, { kind: 'candidates', candidates: offers }),
  ]);
  const viewer = await t.membership.viewerOfUser(member.userId);
  const parties = ['candidate', 'winner'].map((role) => ({ role, name: rival }));
  await t.subscriptions.subscribe(viewer, {
    name: '泵站',
    query: { keywords: ['泵站'], status: 'open' },
  });
  await t.subscriptions.subscribe(viewer, { name: rival, query: { parties } });
});

it('says when the latest notice was stored', async () => {
  expect(await ask(getDataFreshness)).toEqual({ storedAt: t.clock.now() });
});

it('counts a subscription’s market by the week, closed calls included, as search does', async () => {
  const { chosen, query, weeks, basis } = await ask(getMyMarketTrend);
  expect(chosen.name).toBe('泵站');
  expect(weeks.map(({ notices }) => notices)).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2]);
  expect(basis).toEqual({ notices: 4, withoutAmount: 3 });
  const { from: publishedFrom, to: publishedTo } = weeks[0];
  expect((await ask(searchNotices, { ...query, publishedFrom, publishedTo })).total).toBe(1);

  const stranger = await t.addMember();
  expect(await ask(getMyMarketTrend, { subscriptionId: chosen.id }, stranger)).toMatchObject({
    chosen: null,
    basis: { notices: 7 },
  });
});

it('lists the deadlines of matches and stars within two weeks, soonest first', async () => {
  await ask(starNotice, { id: ids[5] });
  await ask(starNotice, { id: ids[0] });
  expect(titles(await ask(listDeadlinesAhead))).toEqual([
    '西河泵站招标公告',
    '环城绿道招标公告',
    '东湖泵站招标公告',
  ]);
  await ask(muteProject, { id: ids[5], muted: true });
  expect(await ask(listDeadlinesAhead)).toHaveLength(2);
});

it('shows a rival’s wins and not its shortlistings, to a level with monitors', async () => {
  const { rivals, items } = await ask(listRivalWins);
  expect([rivals, titles(items)]).toEqual([1, ['江堤加固中标公告']]);
  expect(await ask(listRivalWins, {}, await t.addMember({ level: 'VIP会员' }))).toEqual({
    rivals: 0,
    items: [],
  });
  expect((await t.reply(listRivalWins, {}, await t.addMember())).code).toBe('430');
});

it('finds documents that close tomorrow behind many calls whose bids close first', async () => {
  const now = t.clock.now();
  const call = (title, deadlines) => ({
    title,
    publishedAt: now,
    columns: { kind: 'tender', deadlines },
  });
  await t.addSearchable([
    ...Array.from({ length: 25 }, (_, at) =>
      call(`第${at}排涝站招标公告`, { bids: now + 5 * dayMs }),
    ),
    call('远郊排涝站招标公告', { documents: now + dayMs, bids: now + 30 * dayMs }),
  ]);
  const other = await t.addMember({ level: 'VIP会员' });
  const viewer = await t.membership.viewerOfUser(other.userId);
  await t.subscriptions.subscribe(viewer, { name: '排涝', query: { keywords: ['排涝站'] } });
  expect(titles(await ask(listDeadlinesAhead, {}, other))[0]).toBe('远郊排涝站招标公告');
});
