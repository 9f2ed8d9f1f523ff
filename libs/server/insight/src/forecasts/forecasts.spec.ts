import { muteProject } from '@tw/contract';
import { getForecast, listForecasts } from '@tw/contract-insight';
import { startSearch } from '@tw/server-search/testing';
import { addDays, noticeQuery, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import { createInsight } from '../insight';
import { readExpectedMonths, readTerm } from './wording';

describe('wording', () => {
  it.each([
    ['服务期限：自合同签订之日起两年。', '2027-03-10'],
    ['合同履行期限：１８个月', '2026-09-10'],
    ['服务期：2025年4月1日至2026年3月31日', '2026-03-31'],
    ['服务期：\n365日历天', '2026-03-10'],
    ['服务期限：30日历天', null],
    ['服务期限：2025年度', null],
    ['养护期：99年', null],
  ])('ends %s on %s', (text, endsOn) => {
    expect(readTerm(text, '2025-03-10')?.endsOn ?? null).toBe(endsOn);
  });

  it.each([
    ['预计采购时间：2025年5月', ['2025-05-01', '2025-05-31']],
    ['计划招标时间：2025-03-28', ['2025-03-10', '2025-03-31']],
    [
      '预计采购时间\n备注\n电梯\n2025年6月\n空调\n2025年4月\n2025年9月1日',
      ['2025-04-01', '2025-06-30'],
    ],
    ['预计招标时间建设单位2025年4月云汀水务2025年3月...', ['2025-04-01', '2025-04-30']],
    ['计划招标时间：2025年第三季度', ['2025-07-01', '2025-09-30']],
    ['预计采购时间：2024年5月', null],
    ['2025年5月印发', null],
  ])('reads %j as %j', (text, window) => {
    const months = readExpectedMonths(text, '2025-03-10');
    expect(months && [months.from, months.to]).toEqual(window);
  });
});

describe('forecasts', () => {
  const buyer = '云汀市第二医院';
  let t, insight, member, today, ids;

  const notice = (title, daysAgo, columns, text = '') => ({
    title,
    text,
    publishedAt: startOfShanghaiDay(addDays(today, -daysAgo)),
    columns: { province: '江苏省', city: '南京市', buyer, ...columns },
  });
  const cleaning = { workType: '服务', projectNo: 'YT-2024-007' };
  const list = async (filter = {}, who = member) =>
    (await t.call(listForecasts, filter, who)).items;
  const idsIn = async (filter, who) => (await list(filter, who)).map(({ id }) => id);

  beforeAll(async () => {
    t = await startSearch();
    insight = await t.mount(createInsight(t));
    member = await t.addMember({ level: 'AI大数据会员' });
    today = shanghaiDay(t.clock.now());
    const approval = { collection: 'approval' };
    const stored = await t.addNotices([
      notice('门诊楼电梯更新采购意向', 10, { kind: 'intention', budgetFen: 80_000_000 }),
      notice('院区保洁服务招标公告', 330, { kind: 'tender', ...cleaning }, '服务期限：365天。'),
      notice('院区保洁服务中标公告', 300, { kind: 'award', awardFen: 50_000_000, ...cleaning }),
      { ...notice('住院楼扩建工程', 20, { province: '安徽省', city: null }), ...approval },
      notice('污水站改造采购意向', 200, { kind: 'intention' }),
      notice('门诊楼设计中标公告', 300, { kind: 'award', workType: '服务' }, '服务期限：365天。'),
      notice('供氧站维保单一来源公示', 5, { kind: 'preview' }),
    ]);
    const [lift, call, contract, approved, sewage] = stored;
    ids = { lift, call, contract, approved, sewage };
    await insight.derive();
  });

  it('lists intentions, approvals and recurring contracts, the nearest window first', async () => {
    const days = (from, to) => ({ from: addDays(today, from), to: addDays(today, to) });
    expect(await list()).toMatchObject([
      { id: ids.lift, source: 'intention', amountFen: 80_000_000, ...days(-10, 80) },
      { id: ids.contract, source: 'contract', amountFen: 50_000_000, ...days(-25, 95) },
      { id: ids.approved, source: 'approval', basis: 'assumed', ...days(10, 345) },
    ]);
    expect(await idsIn({ status: 'overdue' })).toEqual([ids.sewage]);
  });

  it('quotes a term from the call for bids, where the award gives none', async () => {
    expect(await t.call(getForecast, { id: ids.contract }, member)).toMatchObject({
      quote: '服务期限:365天',
      contractEndsOn: addDays(today, 65),
      evidence: [{ id: ids.contract }, { id: ids.call }],
      followedBy: [],
    });
  });

  it('filters by word, source and region, and leaves out a muted project', async () => {
    expect(await idsIn({ keyword: '电梯' })).toEqual([ids.lift]);
    expect(await idsIn({ keyword: '%' })).toEqual([]);
    expect(await idsIn({ source: 'contract' })).toEqual([ids.contract]);
    expect(await idsIn({ regions: ['安徽省', '江苏省/苏州市'] })).toEqual([ids.approved]);
    const other = await t.addMember({ level: 'AI大数据会员' });
    await t.call(muteProject, { id: ids.lift, muted: true }, other);
    expect(await idsIn({}, other)).toEqual([ids.contract, ids.approved]);
  });

  it('refuses a level without the right', async () => {
    const vip = await t.addMember({ level: 'VIP会员' });
    expect((await t.reply(listForecasts, {}, vip)).code).toBe('430');
    expect((await t.reply(getForecast, { id: ids.lift }, vip)).code).toBe('430');
    expect((await t.reply(getForecast, { id: ids.call }, member)).code).toBe('404');
  });

  it('is met by a later call for bids, and waits again when that is taken back', async () => {
    const { batchId, ids: calls } = await t.addBatch([
      notice('院区保洁服务招标公告', 0, { kind: 'tender', projectNo: 'YT-2025-031' }),
      notice('污水站改造招标公告', 100, { kind: 'tender' }),
      notice('门诊楼电梯更新招标公告', 0, { kind: 'tender', buyer: '槿垣县中医院' }),
    ]);
    await insight.derive();
    expect(await idsIn({ status: 'tendered' })).toEqual([ids.contract, ids.sewage]);
    const { followedBy } = await t.call(getForecast, { id: ids.contract }, member);
    expect(followedBy).toMatchObject([{ id: calls[0] }]);

    await t.notices.batches.undo(batchId);
    await insight.derive();
    expect(await idsIn({ status: 'tendered' })).toEqual([]);
  });

  it('masks a number in a title for a level without contacts, in every analysis', async () => {
    const title = (name) => `${name}（电话13800138000）`;
    const awards = [{ members: ['槐序物业有限公司'], lot: null, priceFen: 9e7, rate: null }];
    await t.addSearchable([
      notice(title('锅炉房改造采购意向'), 1, { kind: 'intention' }),
      notice(title('车库改造中标公告'), 1, {
        kind: 'award',
        budgetFen: 1e8,
        awardFen: 9e7,
        awards,
      }),
    ]);
    await insight.derive();
    const titlesShown = async () => {
      const viewer = await t.membership.viewerOfUser(member.userId);
      const market = await insight.marketFor({ query: noticeQuery.parse({}) }, viewer);
      const { deals } = await insight.portraitFor({ name: '槐序物业有限公司' }, viewer);
      const rows = [...(await list({ keyword: '锅炉房' })), ...market.discounts.deepest, ...deals];
      return rows.map((row) => row.title.match(/138[\d*]+/)?.[0]);
    };
    expect(await titlesShown()).toEqual(Array(3).fill('13800138000'));

    const { id, rights } = await t.levelNamed('AI大数据会员');
    const granted = rights.granted.filter((right) => right !== 'contacts');
    await t.platform.db
      .updateTable('levels')
      .set({ rights: JSON.stringify({ ...rights, granted }) })
      .where('id', '=', id)
      .execute();
    expect(await titlesShown()).toEqual(Array(3).fill('138********'));
  });
});
