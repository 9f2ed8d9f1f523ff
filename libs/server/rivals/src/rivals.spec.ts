import { codes, updateCompanyInfo } from '@tw/contract';
import { getPriceGuide, getRivals } from '@tw/contract-bid-desk';
import { startSearch } from '@tw/server-search/testing';
import { dayMs } from '@tw/vocabulary';
import { newestWithin } from './contest';
import { createRivals } from './rivals';

let t, rivals, member, open, supervision, elsewhere;

const [egret, heron, crane, swift] = ['白鹭', '苍鹭', '丹鹤', '雨燕'].map(
  (of) => `${of}建设有限公司`,
);
const [kite, farAway] = ['纸鸢工程监理有限公司', '远山建设有限公司'];
const owner = '青禾水务集团';
const here = { province: '江苏省', city: '南京市', county: '江宁区' };
const wan = 1_000_000;

const offer = (members: string[], priceWan: number) => ({
  members,
  lot: null,
  priceFen: priceWan * wan,
  rate: null,
});

/** A list and its award. The first firm wins at `priceWan`, and the others ask 100 and 110. */
function project(name: string, firms: string[][], priceWan: number, more = {}) {
  const columns = { ...here, buyer: owner, workType: '施工', budgetFen: 100 * wan, ...more };
  const offers = firms.map((members, at) => offer(members, [priceWan, 100, 110][at]));
  const candidates = offers.map((one) => ({ ...one, rank: null }));
  const publishedAt = t.clock.now() - 30 * dayMs;
  return [
    { title: `${name}中标候选人公示`, publishedAt, columns: { ...columns, candidates } },
    { title: `${name}中标结果公告`, publishedAt, columns: { ...columns, awards: [offers[0]] } },
  ];
}

beforeAll(async () => {
  t = await startSearch();
  rivals = await t.mount(createRivals(t));
  member = await t.addMember({ level: 'AI大数据会员' });
  await t.addSearchable([
    ...project('东村污水管网工程', [[egret], [heron], [crane]], 84),
    ...project('西村污水管网工程', [[egret], [heron], [crane]], 90),
    ...project('南村污水管网工程', [[egret, swift], [heron], [crane]], 92),
    ...project('北村供水泵站工程', [[heron], [egret], [swift]], 96),
    ...project('中村河道整治工程', [[crane], [egret], [heron]], 98),
    ...project('山村单位写错的工程', [[swift], [egret], [heron]], 0.01, { buyer: '青禾交通局' }),
    ...project('东村污水管网工程监理', [[kite]], 70, { workType: '监理', buyer: '青禾交通局' }),
    ...project('外省污水管网工程', [[farAway]], 60, {
      province: '四川省',
      city: '成都市',
      county: null,
      buyer: '远山水务局',
    }),
  ]);
  [open, supervision, elsewhere] = await t.addSearchable([
    { title: '新村污水管网工程招标公告', columns: { ...here, buyer: owner, budgetFen: 200 * wan } },
    { title: '新镇污水管网工程监理招标公告', columns: { ...here, buyer: '青禾交通局' } },
    { title: '海岛码头工程招标公告', columns: { province: '海南省' } },
  ]);
});

const namesFor = async (id: number, caller = member) =>
  (await t.call(getRivals, { id }, caller)).bidders.map(({ name }) => name);

it('reads the past contests once for a page’s two calls, and anew for the next visit', async () => {
  const find = jest.spyOn(t.search, 'find');
  await t.call(getRivals, { id: open }, member);
  const searches = find.mock.calls.length;
  await Promise.all([getRivals, getPriceGuide].map((call) => t.call(call, { id: open }, member)));
  expect([searches > 0, find.mock.calls.length]).toEqual([true, 2 * searches]);
  find.mockRestore();
});

it('weighs the newest contests whose bids fit, passing over a roll that does not', () => {
  const contests = [3, 3, 50, 3].map((bids, at) => ({ publishedAt: at, bids: Array(bids) }));
  expect(newestWithin(contests, 8)).toEqual([contests[1], contests[3]]);
});

it('ranks those who bid for this owner and for similar work nearby, with their reasons', async () => {
  const { projects, bidders } = await t.call(getRivals, { id: open }, member);
  expect(projects).toBe(7);
  expect(bidders.map(({ name }) => name).slice(2)).toEqual([crane, swift]);
  const first = bidders.find(({ name }) => name === egret);
  expect(first.projects).toEqual({
    all: 6,
    listed: 6,
    won: 3,
    sameOwner: 5,
    sameCounty: 6,
    sameWork: 6,
  });
  expect(first.notices).toHaveLength(6 + 3);
  expect(await namesFor(supervision)).toEqual([kite]);
});

it('names a firm of another trade only once it has done such work twice', async () => {
  const place = { province: '云南省', city: null, county: null, buyer: '青禾住建局' };
  const [institute, sports, unclear] = ['云岭设计院', '云岭体育用品有限公司', '云岭实业有限公司'];
  const award = (name, firm) => project(name, [[firm]], 90, place)[1];
  const [tender] = await t.addSearchable([
    { title: '坝上道路工程施工招标公告', columns: place },
    ...[institute, sports, unclear].map((firm, at) => award(`坝下${at}号路改造工程`, firm)),
  ]);
  expect(await t.call(getRivals, { id: tender }, member)).toMatchObject({
    projects: 3,
    bidders: [],
  });

  await t.addSearchable([award('坝东排水工程', unclear)]);
  expect((await t.call(getRivals, { id: tender }, member)).bidders).toMatchObject([
    { name: unclear, projects: { all: 2, listed: 0, won: 2 } },
  ]);
});

it('never names the member’s own company, and names nobody where it knows nothing', async () => {
  const bidder = await t.addMember({ level: 'VIP会员' });
  await t.call(updateCompanyInfo, { name: '白鹭 建设有限公司' }, bidder);
  expect(await namesFor(open, bidder)).toEqual([heron, crane, swift]);
  expect(await t.call(getRivals, { id: elsewhere }, member)).toEqual({
    projects: 0,
    placed: true,
    bidders: [],
    owner: null,
  });
});

it('says how often the owner’s work goes to the same firms, unless there is too little', async () => {
  expect((await t.call(getRivals, { id: open }, member)).owner).toEqual({
    name: owner,
    projects: 5,
    firms: 4,
    toRepeatWinners: 3,
    repeatWinners: [{ name: egret, projects: 3 }],
  });
  expect((await t.call(getRivals, { id: supervision }, member)).owner).toMatchObject({
    projects: 2,
    toRepeatWinners: null,
  });
});

it('spreads the winning prices of the same kind of work, without an absurd one', async () => {
  const { budgetFen, againstBudget, againstOtherBids } = await t.call(
    getPriceGuide,
    { id: open },
    member,
  );
  expect(budgetFen).toBe(200 * wan);
  expect(Object.values(againstBudget.spread)).toEqual([0.84, 0.9, 0.92, 0.96, 0.98]);
  expect(againstOtherBids.spread.median).toBeCloseTo(92 / 105);
  expect(againstOtherBids.projects.map(({ yardstickFen }) => yardstickFen)).toEqual(
    Array(5).fill(105 * wan),
  );
  expect((await t.call(getPriceGuide, { id: supervision }, member)).againstBudget).toMatchObject({
    spread: null,
    projects: [{ priceFen: 70 * wan }],
  });
});

it('finds bidders for a tender that is not stored, by its title alone', async () => {
  const unknown = { province: null, city: null, county: null, industry: null, buyer: null };
  const [first] = await rivals.bidderFinder()({
    ...unknown,
    title: '江宁新城泵站监理',
    workType: '监理',
  });
  expect(first).toMatchObject({ name: kite, projects: { sameCounty: 1 } });
});

it('keeps each to its level, and refuses a notice that is not there', async () => {
  const refused = [
    await t.reply(getRivals, { id: open }, await t.addMember()),
    await t.reply(getPriceGuide, { id: open }, await t.addMember({ level: 'VIP会员' })),
    await t.reply(getRivals, { id: 99_999 }, member),
  ];
  expect(refused.map(({ code }) => code)).toEqual([
    codes.upgradeNeeded,
    codes.upgradeNeeded,
    codes.notFound,
  ]);
});

it('takes a list with no place to be from where its source’s others are', async () => {
  const fromSite = (records) =>
    records.map((one) => ({ ...one, url: `https://sichuan.example.com/${encodeURI(one.title)}` }));
  const nowhere = { province: null, city: null, county: null, buyer: '远山水务局' };
  const sichuan = { ...nowhere, province: '四川省' };
  await t.addSearchable([
    ...fromSite(project('上游堤防工程', [[farAway]], 90, sichuan)),
    ...fromSite(project('下游堤防工程', [['无名建设有限公司']], 90, nowhere)),
  ]);
  const [near] = await t.addSearchable([
    { title: '中游堤防工程招标公告', columns: { province: '四川省' } },
  ]);
  expect(await namesFor(near)).toContain('无名建设有限公司');
  expect(await namesFor(elsewhere)).toEqual([]);
});

it('compares no price from another industry whose kind of work is not known', async () => {
  const place = { province: '青海省', city: null, county: null, buyer: '青禾教育局' };
  const [tender] = await t.addSearchable([
    {
      title: '湖畔道路工程招标公告',
      columns: { ...place, workType: '施工', industry: '市政公用' },
    },
    ...project('等级保护', [[kite]], 80, { ...place, workType: null, industry: '信息技术' }),
    ...project('山口公路工程', [[egret]], 95, { ...place, industry: '交通运输' }),
  ]);
  const { againstBudget } = await t.call(getPriceGuide, { id: tender }, member);
  expect(againstBudget.projects).toMatchObject([{ priceFen: 95 * wan }]);
});
