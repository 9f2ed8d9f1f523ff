import { codes, searchNotices, updateCompanyInfo } from '@tw/contract';
import {
  acceptProposals,
  guessInterests,
  listSubscriptions,
  lookUpCompany,
  proposeSubscriptions,
  suggestCompanies,
} from '@tw/contract-subscriptions';
import { createInsight } from '@tw/server-insight';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { createSetUp } from './set-up';

let t;
const [us, them] = ['湖北青禾建设有限公司', '湖北岚汀路桥有限公司'];
const place = { province: '湖北省', industry: '市政公用', workType: '施工' };

const award = (name: string, winner: string, wan: number) => ({
  title: `${name}中标结果公告`,
  text: `中标人：${winner}\n中标金额：${wan}万元`,
  columns: place,
});
const tender = (name: string, wan: number, province = '湖北省') => ({
  title: `${name}招标公告`,
  text: '投标人资格要求：须具备市政公用工程施工总承包三级及以上资质。',
  columns: { ...place, province, budgetFen: wan * 1_000_000 },
});

beforeAll(async () => {
  t = await startSubscriptions();
  const insight = await t.mount(createInsight(t));
  await t.mount(createSetUp({ ...t, insight }));
  await t.publish(
    award('汀南大道改造工程', us, 820),
    award('汀北污水管网工程', them, 300),
    award('汀东泵站工程', them, 500),
    tender('云溪路工程', 200),
    tender('云溪桥工程', 900),
    tender('望江路工程', 900, '湖南省'),
  );
  const batchId = await t.notices.batches.open({ origin: 'test', label: 'register' });
  await t.notices.storeFirms(batchId, [
    { firm: us, name: '市政公用工程施工总承包', grade: '二级' },
    { firm: us, name: '市政公用工程施工总承包', grade: '三级', category: '增项' },
  ]);
  await insight.derive();
});

async function setUp(level?: string) {
  const member = await t.addMember({ level });
  const { name, qualifications } = await t.call(lookUpCompany, { name: us }, member);
  await t.call(updateCompanyInfo, { name, qualifications }, member);
  return { member, interests: await t.call(guessInterests, {}, member) };
}

it('gives any level the highest grades and the wins under a name, or names like it', async () => {
  const member = await t.addMember();
  expect(await t.call(suggestCompanies, { name: '青禾' }, member)).toEqual([us]);
  expect(await t.call(lookUpCompany, { name: us }, member)).toMatchObject({
    qualifications: [{ name: '市政公用工程施工总承包', grade: '二级' }],
    wins: [{ job: { name: '汀南大道改造工程', amountFen: 820_000_000, completedOn: null } }],
  });
  const mistyped = await t.call(lookUpCompany, { name: '青禾建设有限责任公司' }, member);
  expect(mistyped).toMatchObject({ known: false, alike: [us] });
});

it('proposes what a search would find, and knows what was accepted', async () => {
  const { member, interests } = await setUp('VIP会员');
  expect(interests).toEqual({ regions: ['湖北省'], industries: ['市政公用'], fit: 'possible' });
  const wanted = { ...interests, minAmountFen: 250_000_000 };
  const { items } = await t.call(proposeSubscriptions, wanted, member);
  expect(items.map(({ name, total }) => [name, total])).toEqual([
    ['资质对口的招标', 1],
    ['市政公用招标', 1],
    ['前期项目', 0],
    [them, 2],
  ]);
  for (const { query, total } of items)
    expect((await t.call(searchNotices, query, member)).total).toBe(total);

  await t.call(acceptProposals, { drafts: items }, member);
  const again = await t.call(proposeSubscriptions, wanted, member);
  expect([again.room, ...again.items.map(({ state }) => state)]).toEqual([
    26,
    ...items.map(() => 'held'),
  ]);
});

it('keeps to the level, and subscribes to all or none', async () => {
  const { member, interests } = await setUp();
  const { room, items } = await t.call(proposeSubscriptions, interests, member);
  expect([room, ...items.map(({ state }) => state)]).toEqual([
    1,
    'open',
    'open',
    'locked',
    'locked',
  ]);
  const refused = await t.reply(acceptProposals, { drafts: items.slice(0, 2) }, member);
  expect(refused.code).toBe(codes.upgradeNeeded);
  expect((await t.call(listSubscriptions, {}, member)).byType.bidding).toEqual([]);
});

it('guesses from the words of a name that it does not know', async () => {
  const member = await t.addMember();
  await t.call(updateCompanyInfo, { name: '长沙栖云市政工程有限公司' }, member);
  const interests = await t.call(guessInterests, {}, member);
  const { items } = await t.call(proposeSubscriptions, interests, member);
  expect(items[0]).toMatchObject({
    name: '市政公用招标',
    query: { regions: ['湖南省'] },
    total: 1,
  });
});
