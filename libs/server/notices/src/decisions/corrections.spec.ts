import { getNotice } from '@tw/contract';
import { correctNotice, readClauses } from '@tw/contract-curation';
import { dayMs, describeDemand } from '@tw/vocabulary';
import { startNotices } from '../testing';

let t: Awaited<ReturnType<typeof startNotices>>;
let editor, member;

beforeAll(async () => {
  t = await startNotices();
  editor = await t.addUser({ staffRoles: ['dataEditor'] });
  member = await t.addMember({ level: 'VIP会员' });
});

const inDays = (days) => t.clock.now() + days * dayMs;
const correct = (id, values) => t.reply(correctNotice, { id, values, reason: '核对原文' }, editor);
const shown = (id) => t.call(getNotice, { id }, member);
const won = (priceFen) => ({
  awards: [{ members: ['云杉建设有限公司'], lot: null, priceFen, rate: null }],
});

it('corrects, adds and removes lots one by one, and the rest follows the source', async () => {
  const lots = ['一标段', '二标段', '三标段'].map((name) => ({ name, budgetFen: 10_000_000 }));
  const [id] = await t.addNotices([{ columns: { lots, periodDays: 90 } }]);
  const { demand } = await t.call(
    readClauses,
    { demand: '建筑工程施工总承包二级且钢结构工程专业承包三级' },
    editor,
  );
  await correct(id, { lots: [{ name: '二标段', requirements: { demand } }] });
  await correct(id, {
    lots: [
      { name: '二标段', periodDays: 120 },
      { name: '三标段', removed: true },
      { name: '监理标段' },
    ],
  });

  const { content } = await shown(id);
  expect(
    content.lots.map(({ name, budgetFen, periodDays, requirements: { demand } }) => [
      name,
      budgetFen,
      periodDays,
      demand && describeDemand(demand),
    ]),
  ).toEqual([
    ['一标段', 10_000_000, 90, null],
    ['二标段', 10_000_000, 120, '建筑工程施工总承包 二级 且 钢结构工程专业承包 三级'],
    ['监理标段', null, 90, null],
  ]);
});

it('reads the manager, the past work and a demand as the page words it, and keeps words that it cannot name', async () => {
  const read = (clauses) => t.call(readClauses, clauses, editor);
  expect(
    await read({
      demand: '某协会会员证',
      projectManager: '市政公用工程一级注册建造师',
      pastWork: '近三年完成过合同金额500万元以上的泵站工程',
    }),
  ).toMatchObject({
    demand: { type: 'unread' },
    manager: { grade: '一级' },
    track: { years: 3, minFen: 500_000_000 },
  });
  const demand =
    '（建筑工程施工总承包 二级 或 市政公用工程施工总承包 三级） 且 钢结构工程专业承包 三级';
  expect(describeDemand((await read({ demand })).demand)).toBe(demand);
});

it('refuses impossible values by name, and stores nothing', async () => {
  const deadlines = { bids: inDays(20), opening: inDays(20) };
  const [id] = await t.addNotices([{ columns: { deadlines, budgetFen: 100_000_000 } }]);
  const refusals = [
    [{ budgetFen: 1 }, '预算：金额明显有误'],
    [{ depositFen: 200_000_000 }, '保证金：与预算相差悬殊'],
    [{ deadlines: { bids: inDays(25) } }, '先后顺序不符'],
    [{ lots: [{ name: '一标段', deadlines: { bids: inDays(-30) } }] }, '一标段 投标截止'],
    [{ periodDays: 0 }, '工期至少为 1'],
  ];
  for (const [values, message] of refusals)
    expect((await correct(id, values)).message).toContain(message);
  expect((await shown(id)).content.corrected).toEqual([]);
  expect((await correct(id, { deadlines: { bids: inDays(25), opening: inDays(25) } })).code).toBe(
    '200',
  );
});

it('doubts an award out of all proportion to its call’s budget, until staff confirm it', async () => {
  const [, id] = await t.addNotices([
    { title: '鹭洲水厂招标公告', columns: { budgetFen: 100_000_000 } },
    { title: '鹭洲水厂中标结果公告', columns: won(9_000_000_000) },
  ]);
  const counted = async () =>
    (
      await t.platform.db
        .selectFrom('notices')
        .select('countedAwardFen')
        .where('id', '=', id)
        .execute()
    )[0].countedAwardFen;
  await t.addNotices([{ title: '鹭洲水厂合同公告' }]);
  expect(await shown(id)).toMatchObject({
    amountFen: null,
    doubtful: ['awardFen'],
    content: { facts: { awards: [{ priceFen: null }] } },
  });
  expect(await counted()).toBeNull();

  await correct(id, won(9_000_000_000));
  expect([(await shown(id)).doubtful, await counted()]).toEqual([[], 9_000_000_000]);
});
