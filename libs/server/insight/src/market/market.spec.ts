import { muteProject, searchNotices } from '@tw/contract';
import {
  analyseMarket,
  listMarketPart,
  listMarketProducts,
  rankMarket,
} from '@tw/contract-insight';
import { startSearch } from '@tw/server-search/testing';
import { noticeQuery, shanghaiDayNumber, startOfShanghaiDay } from '@tw/vocabulary';
import { Census } from '../blocks/census';
import { createInsight } from '../insight';
import { compare } from './comparison';
import { Market } from './market';
import { Scratch } from './scratch';

const wan = 1_000_000;
const [qinglan, mochuan, baiyu] = ['青岚建设有限公司', '墨川路桥有限公司', '白榆设计有限公司'];
const [water, roads, agent] = [
  '云汀水务集团有限公司',
  '云汀交通投资有限公司',
  '衡远招标代理有限公司',
];

const won = (members, amount, lot = null) => ({
  members,
  lot,
  priceFen: amount && amount * wan,
  rate: amount ? null : '下浮8%',
});
const notice = (title, day, ...columns) => ({
  title,
  publishedAt: startOfShanghaiDay(day),
  columns: Object.assign({}, ...columns),
});
const tender = (amount) => ({ kind: 'tender', budgetFen: amount * wan });
const award = (amount, ...awards) => ({ kind: 'award', awardFen: amount && amount * wan, awards });

const nanjing = { province: '江苏省', city: '南京市' };
const pump = { ...nanjing, projectNo: 'YT-2025-101', buyer: water, agent, industry: '水利水电' };
const road = {
  province: '江苏省',
  city: '苏州市',
  projectNo: 'YT-2025-102',
  buyer: roads,
  agent,
  industry: '交通运输',
};
const dyke = { province: '安徽省', city: '芜湖市', buyer: water, industry: '水利水电' };

const quarter = { keywords: ['云汀'], publishedFrom: '2025-04-01', publishedTo: '2025-06-30' };
const sums = (rows) =>
  rows.map((row) => [
    row.name ?? row.label ?? null,
    row.notices,
    row.budgetFen && row.budgetFen / wan,
    row.awardFen && row.awardFen / wan,
  ]);

let t, insight, member, ids, market;
const analyse = (query, more = {}, who = member) => t.call(analyseMarket, { query, ...more }, who);

beforeAll(async () => {
  t = await startSearch();
  insight = await t.mount(createInsight(t));
  member = await t.addMember({ level: '白金会员' });
  ids = await t.addSearchable([
    notice('云汀泵站工程招标公告', '2025-04-01', pump, tender(1000)),
    notice('云汀泵站工程中标公告', '2025-04-30', pump, award(900, won([qinglan], 900))),
    notice('云汀泵站工程合同公告', '2025-06-02', pump, award(900, won([qinglan], 900)), {
      kind: 'contract',
    }),
    notice('云汀环路工程招标公告', '2025-04-10', road, tender(500)),
    notice(
      '云汀环路工程中标公告',
      '2025-06-01',
      road,
      award(480, won([qinglan], 200, '一标段'), won([mochuan], 280, '二标段')),
    ),
    notice('云汀堤防工程中标公告', '2025-06-15', dyke, award(600, won([mochuan, baiyu], 600))),
    notice(
      '云汀隧道监理中标公告',
      '2025-06-30',
      nanjing,
      { buyer: roads, industry: '交通运输' },
      award(null, won([baiyu], null)),
    ),
    notice('云汀涵闸工程中标公告', '2025-03-31', dyke, award(300, won([qinglan], 300))),
    ...[100, 120, 140, 160, 1_800_000].map((amount, at) =>
      notice(
        `槿垣${'东南西北中'[at]}苑绿化中标公告`,
        '2024-05-06',
        nanjing,
        award(amount, won([`槿垣${'东南西北中'[at]}园林有限公司`], amount)),
      ),
    ),
  ]);
  market = await analyse(quarter);
});

it('counts the notices that search finds, and each amount once', async () => {
  expect((await t.call(searchNotices, quarter, member)).total).toBe(7);
  expect(market).toMatchObject({
    basis: { notices: 7, withoutAmount: 1 },
    winBasis: { notices: 4, withoutAmount: 1 },
    size: { notices: 7, projects: 4, budgetFen: 1500 * wan, awardFen: 1980 * wan },
  });
});

it('follows the trend by Shanghai months, quiet ones included', () => {
  expect(sums(market.trend)).toEqual([
    ['2025-04', 3, 1500, 900],
    ['2025-05', 0, null, null],
    ['2025-06', 4, null, 1080],
  ]);
  expect(market.trend[1]).toMatchObject({ from: '2025-05-01', to: '2025-05-31' });
});

it('breaks a market down by province, or by city within one', async () => {
  expect(sums(market.regions)).toEqual([
    ['江苏省', 6, 1500, 1380],
    ['安徽省', 1, null, 600],
  ]);
  expect(sums((await analyse({ ...quarter, regions: ['江苏省'] })).regions)).toEqual([
    ['江苏省/南京市', 4, 1000, 900],
    ['江苏省/苏州市', 2, 500, 480],
  ]);
});

it('puts an amount on a bound in the band above', () => {
  expect(sums(market.bands.filter(({ notices }) => notices > 0))).toEqual([
    ['200万–500万', 1, null, 480],
    ['500万–1000万', 3, 500, 1500],
    ['1000万–5000万', 1, 1000, null],
  ]);
});

it('tallies owners, agents and industries', () => {
  expect(sums(market.owners)).toEqual([
    [roads, 3, 500, 480],
    [water, 4, 1000, 1500],
  ]);
  expect(sums(market.agents)).toEqual([[agent, 5, 1500, 1380]]);
  expect(sums(market.industries)).toEqual([
    ['水利水电', 4, 1000, 1500],
    ['交通运输', 3, 500, 480],
  ]);
});

it('splits a consortium, adds up lots, and counts a rate as a win with no amount', () => {
  expect(
    market.winners.map((firm) => [
      firm.name,
      firm.wins,
      firm.consortiumWins,
      firm.awardFen / wan,
      firm.splitFen / wan,
    ]),
  ).toEqual([
    [qinglan, 2, 0, 1100, 1100],
    [mochuan, 2, 1, 880, 580],
    [baiyu, 2, 1, 600, 300],
  ]);
  // 55.56² + 29.29² + 15.15²
  expect(market.concentration).toMatchObject({ firms: 3, top5: expect.closeTo(1), hhi: 4174 });
});

it('sets each award against the budget of its project', () => {
  expect(market.discounts).toMatchObject({
    projects: 2,
    notices: 4,
    median: expect.closeTo(0.07, 6),
    deepest: [
      { title: '云汀泵站工程中标公告', discount: 0.1 },
      { title: '云汀环路工程中标公告', discount: 0.04 },
    ],
  });
  expect(market.discounts.bands.map(({ projects }) => projects)).toEqual([0, 0, 1, 0, 1, 0]);
});

it('compares with as many days before, or the last 90 days where no start is given', async () => {
  expect(market.comparison).toMatchObject({
    current: { notices: 7, awardFen: 1980 * wan, awards: 3 },
    withoutAmount: 1,
    previous: { from: '2024-12-31', to: '2025-03-31', notices: 1, awardFen: 300 * wan },
  });
  expect((await analyse({ keywords: ['云汀'] })).comparison).toMatchObject({
    current: { from: '2025-04-02', to: '2025-06-30', notices: 6 },
    previous: { from: '2025-01-02', to: '2025-04-01', notices: 2 },
  });
});

it('does not compare with a period that the level partly hides', async () => {
  const reach = {
    since: null,
    provinces: ['江苏省'],
    sinceElsewhere: startOfShanghaiDay('2025-03-01'),
  };
  const statusIn = async (regions) => {
    const selection = {
      query: noticeQuery.parse({ ...quarter, regions }),
      now: t.clock.now(),
      reach,
    };
    const census = new Census();
    census.reserve(1);
    census.columns.day[1] = shanghaiDayNumber(startOfShanghaiDay('2025-05-01'));
    const market = new Market(census, Int32Array.of(1), new Scratch());
    const loader = {
      load: async () => market,
      countWithoutAmount: async () => 0,
    };
    return (await compare(market, selection, loader)).status;
  };
  expect(await statusIn([])).toBe('beyondReach');
  expect(await statusIn(['江苏省/南京市'])).toBe('compared');
});

it('counts the notice and the win of an absurd amount, and leaves it out of the sums', async () => {
  const market = await analyse({ keywords: ['槿垣'] });
  expect(market.size).toMatchObject({ notices: 5, awardFen: 520 * wan });
  expect([market.basis.withoutAmount, market.concentration.firms]).toEqual([1, 4]);
});

it('opens the notices of a row that search has no filter for', async () => {
  const titlesOf = async (query, part) =>
    (await t.call(listMarketPart, { query, part }, member)).items.map(({ title }) => title);
  expect(await titlesOf(quarter, { of: 'discount', band: 4 })).toEqual(['云汀泵站工程中标公告']);
  expect(await titlesOf(quarter, { of: 'discount', band: 2 })).toEqual(['云汀环路工程中标公告']);
  expect(await titlesOf(quarter, { of: 'noIndustry' })).toEqual([]);
  expect(await titlesOf({ keywords: ['涵闸'] }, { of: 'noRegion' })).toEqual([]);
});

it('opens exactly the notices that a band or an organisation is counted from', async () => {
  const { bands, owners, winners } = await analyse(quarter);
  const total = async (part) =>
    (await t.call(listMarketPart, { query: quarter, part }, member)).total;
  for (const [band, { notices }] of bands.entries())
    expect(await total({ of: 'amount', band })).toBe(notices);
  expect(await total({ of: 'owner', name: owners[0].name })).toBe(owners[0].notices);
  expect(await total({ of: 'winner', name: winners[0].name })).toBe(winners[0].wins);
  expect(await total({ of: 'winner', name: '无名建设有限公司' })).toBe(0);
});

it('gives a project no discount until all its lots are awarded', async () => {
  const project = { projectNo: 'SL-2024-7', buyer: '松浦城建有限公司' };
  const text =
    '项目编号：SL-2024-7\n本项目划分为2个标段。\n一标段：预算金额700万元。\n二标段：预算金额300万元。';
  const result = (lot, amount) =>
    notice(
      `松浦管廊${lot}中标公告`,
      '2024-05-20',
      project,
      award(amount, won([qinglan], amount, lot)),
    );
  const discounts = async () => (await analyse({ keywords: ['松浦管廊'] })).discounts;

  await t.addSearchable([
    { ...notice('松浦管廊招标公告', '2024-04-20', project, tender(1000)), text },
    result('一标段', 665),
  ]);
  await t.runJobs();
  expect(await discounts()).toMatchObject({ projects: 0, incomparable: 1 });
  await t.addSearchable([result('二标段', 285)]);
  await t.runJobs();
  expect(await discounts()).toMatchObject({ projects: 1, median: 0.05 });
});

it('ranks within an industry, a region and a period, with ties sharing a rank', async () => {
  const ranks = async (query, by) =>
    (await t.call(rankMarket, { query: { ...quarter, ...query }, by }, member)).winners.map(
      ({ rank, name }) => [rank, name],
    );
  expect(await ranks({ industries: ['交通运输'], regions: ['江苏省'] }, 'amount')).toEqual([
    [1, mochuan],
    [2, qinglan],
  ]);
  expect(await ranks({ regions: ['江苏省'] }, 'count')).toEqual([
    [1, qinglan],
    [2, baiyu],
    [2, mochuan],
  ]);
});

it('lets no absurd amount lead a ranking', async () => {
  const { winners } = await t.call(rankMarket, { query: { keywords: ['槿垣'] } }, member);
  expect(winners[0]).toMatchObject({ rank: 1, name: '槿垣北园林有限公司' });
});

it('leaves out a muted project, and answers for an empty market', async () => {
  const other = await t.addMember({ level: '白金会员' });
  await t.call(muteProject, { id: ids[0], muted: true }, other);
  expect((await analyse(quarter, {}, other)).size).toMatchObject({
    notices: 4,
    awardFen: 1080 * wan,
  });
  expect(await analyse({ keywords: ['并无此物'] })).toMatchObject({
    size: { notices: 0, awardFen: null },
    trend: [],
    concentration: null,
  });
});

it('refuses a level without the right and approvals', async () => {
  const input = { query: quarter };
  const analyst = await t.addMember({ level: 'AI大数据会员' });
  expect((await t.reply(analyseMarket, input, await t.addMember())).code).toBe('430');
  expect((await t.reply(analyseMarket, input, analyst)).code).toBe('200');
  expect((await t.reply(rankMarket, input, analyst)).code).toBe('430');
  expect((await t.reply(analyseMarket, { query: { collection: 'approval' } }, member)).code).toBe(
    '400',
  );
});

it('gives the same figures to analyses that run side by side', async () => {
  const queries = [quarter, { keywords: ['槿垣'] }, quarter];
  const together = await Promise.all(queries.map((query) => analyse(query)));
  expect(together).toEqual([market, await analyse(queries[1]), market]);
});

it('offers products by trade', async () => {
  expect(await t.call(listMarketProducts, {}, member)).toContainEqual({
    trade: '机电设备',
    name: '电梯',
  });
});

it('gives the same figures from packed blocks, and follows a notice that changes', async () => {
  await insight.derive();
  const another = createInsight(t);
  await another.preload();
  const viewer = await t.membership.viewerOfUser(member.userId);
  const size = async () =>
    (await another.marketFor({ query: noticeQuery.parse(quarter) }, viewer)).size;
  expect(await size()).toMatchObject(market.size);

  const lot = notice(
    '云汀环路工程中标公告',
    '2025-06-20',
    road,
    award(250, won([qinglan], 250, '一标段')),
  );
  const { batchId } = await t.addBatch([lot]);
  await t.search.catchUp();
  await insight.derive();
  expect((await size()).awardFen).toBe(2030 * wan);

  await t.notices.batches.undo(batchId);
  await t.search.catchUp();
  await insight.derive();
  expect(await size()).toMatchObject(market.size);
});
