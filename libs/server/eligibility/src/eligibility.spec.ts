import { codes, listInbox, searchNotices, updateCompanyInfo } from '@tw/contract';
import { getNoticeFit, listOpenings } from '@tw/contract-bid-desk';
import { createSubscription } from '@tw/contract-subscriptions';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { createEligibility } from './eligibility';

let t, member, ids;

const tender = (name: string, clause: string, budgetYuan: number) => ({
  title: `${name}招标公告`,
  text: `投标人资格要求：${clause}\n项目经理须具备二级注册建造师资格。\n本次招标不接受联合体投标。`,
  columns: { budgetFen: budgetYuan * 100 },
});

beforeAll(async () => {
  t = await startSubscriptions();
  await t.mount(createEligibility(t));
  member = await t.addMember({ level: 'VIP会员' });
  const qualifications = [{ name: '房屋建筑工程施工总承包', grade: '二级', expiresOn: null }];
  await t.call(updateCompanyInfo, { qualifications }, member);
  const query = { keywords: ['青禾'], fit: 'possible' };
  await t.call(createSubscription, { name: '能投的', query }, member);
  ids = await t.publish(
    tender('青禾小学教学楼工程', '须具备建筑工程施工总承包三级及以上资质。', 300),
    tender('青禾医院住院楼工程', '须具备建筑工程施工总承包一级及以上资质。', 9000),
    tender('青禾大道工程', '须具备市政公用工程施工总承包三级及以上资质。', 500),
    tender('青禾污水管网工程', '须具备市政公用工程施工总承包二级及以上资质。', 700),
    tender('青禾公园绿化工程', '详见招标文件。', 100),
  );
});

const verdicts = async (filter = {}) => {
  const { items } = await t.call(searchNotices, { keywords: ['青禾'], ...filter }, member);
  return items.sort((a, b) => a.id - b.id).map(({ fit }) => fit.verdict);
};

it('marks each row, and hides the unknown ones only when asked to', async () => {
  expect(await verdicts()).toEqual([
    'eligible',
    'ineligible',
    'ineligible',
    'ineligible',
    'unknown',
  ]);
  expect(await verdicts({ fit: 'possible' })).toEqual(['eligible', 'unknown']);
  expect(await verdicts({ fit: 'eligible' })).toEqual(['eligible']);
});

it('pushes what passes the subscription’s filter, with its verdict', async () => {
  const { items } = await t.call(listInbox, {}, member);
  const pushed = items.filter(({ title }) => title.startsWith('青禾'));
  expect(pushed.map(({ title, body }) => [title, /资质../.exec(body)?.[0]]).sort()).toEqual([
    ['青禾公园绿化工程招标公告', '资质待核'],
    ['青禾小学教学楼工程招标公告', '资质符合'],
  ]);
});

it('quotes the clause, and lists what the member must still check', async () => {
  const fit = await t.call(getNoticeFit, { id: ids[1] }, member);
  expect(fit).toMatchObject({
    reason: 'tooLow',
    lots: [{ finding: { name: '建筑工程施工总承包', grade: '一级', held: { grade: '二级' } } }],
    clauses: [expect.stringContaining('须具备建筑工程施工总承包一级及以上资质')],
  });
  expect(fit.toCheck.map(({ clause }) => clause)).toEqual([
    expect.stringContaining('二级注册建造师'),
    ...Array(5).fill(null),
  ]);
});

it('counts what each further qualification would have opened', async () => {
  const { eligible, judged, items } = await t.call(listOpenings, { by: 'budgetFen' }, member);
  expect([judged, eligible]).toEqual([4, { notices: 1, budgetFen: 30_000, budgeted: 1 }]);
  expect(items.map((one) => [one.name + one.grade, one.notices, one.budgetFen])).toEqual([
    ['建筑工程施工总承包一级', 1, 900_000],
    ['市政公用工程施工总承包二级', 2, 120_000],
    ['市政公用工程施工总承包三级', 1, 50_000],
  ]);
});

it('gives a level without the desk no verdict and no filter', async () => {
  const registered = await t.addMember();
  const { items } = await t.call(searchNotices, { keywords: ['青禾'] }, registered);
  expect(items.map(({ fit }) => fit)).toEqual(ids.map(() => null));
  const refused = [
    await t.reply(searchNotices, { fit: 'eligible' }, registered),
    await t.reply(getNoticeFit, { id: ids[0] }, registered),
  ];
  expect(refused.map(({ code }) => code)).toEqual([codes.upgradeNeeded, codes.upgradeNeeded]);
});
