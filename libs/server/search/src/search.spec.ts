import {
  clearRecentSearches,
  codes,
  listApprovalOptions,
  listApprovalResults,
  listIndustries,
  listNoticeChannels,
  listProposedOptions,
  listQualificationTree,
  listRecentSearches,
  listSearchSamples,
  muteProject,
  searchApprovals,
  searchNotices,
  searchProposedProjects,
  type InputOf,
} from '@tw/contract';
import { queryOf } from '@tw/matching/testing';
import { accountClosed } from '@tw/server-identity';
import { dayMs, industry } from '@tw/vocabulary';
import { startSearch } from './testing';

let app: Awaited<ReturnType<typeof startSearch>>;
let vip: Awaited<ReturnType<typeof app.addMember>>;

const daysAgo = (days: number) => app.clock.now() - days * dayMs;
const search = (input: InputOf<typeof searchNotices>, caller = vip) =>
  app.call(searchNotices, input, { token: caller.token });
const titlesOf = async (input: InputOf<typeof searchNotices>, caller = vip) =>
  (await search(input, caller)).items.map(({ title }) => title);

beforeAll(async () => {
  app = await startSearch();
  vip = await app.addMember({ level: 'VIP会员' });
  const qualifications = [{ name: '市政公用工程施工总承包', grade: '三级', group: 0 }];
  const requirements = {
    qualifications,
    consortiumAllowed: null,
    projectManager: null,
    safetyLicence: null,
    pastWork: null,
    localRegistration: null,
  };
  await app.addSearchable([
    {
      title: '青禾路绿化工程招标公告',
      text: '绿化面积三千平方米。电话：13800138000',
      publishedAt: daysAgo(1),
      columns: { province: '江苏省', budgetFen: 5e8, requirements },
    },
    {
      title: '白鹭公园改造中标公告',
      text: '含绿 化养护。',
      publishedAt: daysAgo(2),
      columns: { province: '广东省' },
    },
    {
      title: '松溪绿化养护招标公告',
      publishedAt: daysAgo(200),
      columns: { province: '江苏省', budgetFen: 9e8 },
    },
    {
      title: '桐湾绿化提升招标公告',
      publishedAt: daysAgo(200),
      columns: { province: '广东省', budgetFen: 1e6 },
    },
    {
      collection: 'approval',
      title: '云岭光伏电站',
      publishedAt: daysAgo(3),
      columns: { projectType: '备案', stage: '已办结' },
    },
    {
      collection: 'approval',
      title: '云岭风电场',
      publishedAt: daysAgo(400),
      columns: { projectType: '核准', stage: '不予核准' },
    },
    {
      collection: 'proposed',
      title: '云岭产业园',
      publishedAt: daysAgo(3),
      columns: { projectType: '工业', stage: '设计' },
    },
  ]);
});

describe('a search', () => {
  it('answers keywords alone with marked rows, the total and facets that add up to it', async () => {
    const { total, items, facets, hidden } = await search({ keywords: ['绿化'] });
    expect({ total, hidden }).toEqual({ total: 4, hidden: 0 });
    expect(items[0]).toMatchObject({
      title: '青禾路绿化工程招标公告',
      titleHits: [{ start: 3, end: 5 }],
    });
    expect(items[1]?.snippet).toEqual({ text: '含绿 化养护。', hits: [{ start: 1, end: 4 }] });
    expect(facets.kinds).toEqual([
      { value: 'tender', count: 3 },
      { value: 'award', count: 1 },
    ]);
    for (const counts of Object.values(facets))
      expect(counts.reduce((sum, { count }) => sum + count, 0)).toBe(total);
  });

  it('neither finds nor shows a phone number', async () => {
    expect((await search({ keywords: ['13800138000'] })).total).toBe(0);
    expect(JSON.stringify(await search({ keywords: ['绿化'] }))).not.toContain('0013');
  });

  it('takes qcodes for qualifications and dtype for the scope', async () => {
    expect(await titlesOf({ qcodes: ['市政公用工程施工总承包'] })).toEqual([
      '青禾路绿化工程招标公告',
    ]);
    expect(await titlesOf({ keywords: ['养护'], dtype: 'title' })).toEqual([
      '松溪绿化养护招标公告',
    ]);
  });

  it('keeps an unknown amount in a filtered list, and last in a sorted one', async () => {
    expect(await titlesOf({ keywords: ['绿化'], minAmountFen: 1e8, sort: 'amount' })).toEqual([
      '松溪绿化养护招标公告',
      '青禾路绿化工程招标公告',
      '白鹭公园改造中标公告',
    ]);
  });

  it.each([
    [{ keywords: ['长'.repeat(101)] }, '关键词不能超过 100 个字'],
    [{ minAmountFen: 2, maxAmountFen: 1 }, '最低金额不能高于最高金额'],
    [{ publishedFrom: '2026-03-02', publishedTo: '2026-03-01' }, '开始日期不能晚于结束日期'],
    [{ page: 501 }, '最多可翻到第 10000 条，请增加条件缩小范围'],
  ])('names what is wrong with a request (%#)', async (input, message) => {
    expect(await app.reply(searchNotices, input, vip)).toMatchObject({
      code: codes.badInput,
      message,
    });
  });

  it('keeps later pages to the notices of the first', async () => {
    const lots = (name: string) =>
      [1, 2, 3].map((day) => ({ title: `${name}${day}号泵站`, publishedAt: daysAgo(day) }));
    await app.addSearchable(lots('东'));
    const request = { keywords: ['泵站'], size: 2 };
    const { snapshot, next } = await search(request);
    await app.addSearchable(lots('西'));

    expect(await titlesOf({ ...request, page: 2, snapshot })).toEqual(['东3号泵站']);
    expect(await titlesOf({ ...request, after: next!, snapshot })).toEqual(['东3号泵站']);
    expect((await search(request)).total).toBe(6);
  });

  it('follows the deadline that an amendment sets', async () => {
    const deadlines = (bids: number) => ({ documents: null, questions: null, bids, opening: null });
    const columns = { projectNo: 'QH2026-017', buyer: '青禾市水务局' };
    await app.addSearchable([
      {
        title: '芦湾水闸招标公告',
        publishedAt: daysAgo(20),
        columns: { ...columns, deadlines: deadlines(daysAgo(1)) },
      },
    ]);
    const open = { keywords: ['水闸'], kinds: ['tender' as const], status: 'open' as const };
    expect(await titlesOf(open)).toEqual([]);

    await app.addSearchable([
      {
        title: '芦湾水闸变更公告',
        publishedAt: daysAgo(5),
        columns: { ...columns, deadlines: deadlines(daysAgo(-9)) },
      },
    ]);
    expect(await titlesOf(open)).toEqual(['芦湾水闸招标公告']);
  });

  it('leaves out a muted project for that member, until that is undone', async () => {
    const member = await app.addMember({ level: 'VIP会员' });
    const { id } = (await search({ keywords: ['白鹭'] })).items[0]!;
    await app.call(muteProject, { id, muted: true }, member);
    expect(await search({ keywords: ['白鹭'] }, member)).toMatchObject({
      total: 0,
      hidden: 0,
      facets: { kinds: [] },
    });
    expect((await search({ keywords: ['白鹭'] })).total).toBe(1);
    await app.call(muteProject, { id, muted: false }, member);
    expect((await search({ keywords: ['白鹭'] }, member)).total).toBe(1);
  });
});

describe('a level', () => {
  it('hides older results, and says how many and what would show them', async () => {
    const found = await search({ keywords: ['绿化'] }, await app.addMember());
    expect(found).toMatchObject({ total: 2, hidden: 2, upgrade: { lacking: 'historyDays' } });
  });

  it('reaches further in its provinces, and as far as a registered user elsewhere', async () => {
    const member = await app.addMember({ level: '标讯通会员', provinces: ['江苏省'] });
    expect(await titlesOf({ keywords: ['绿化'] }, member)).toEqual([
      '青禾路绿化工程招标公告',
      '白鹭公园改造中标公告',
      '松溪绿化养护招标公告',
    ]);
  });

  it('counts exactly the rows that it shows at the edge of its history', async () => {
    await app.addSearchable(
      [89, 89.9, 90, 90.3, 90.9, 91.5].map((days) => ({
        title: `界河${days}`,
        publishedAt: Math.round(daysAgo(days)),
      })),
    );
    const { total, items, hidden } = await search({ keywords: ['界河'] }, await app.addMember());
    expect(items).toHaveLength(total);
    expect({ total, hidden }).toEqual({ total: 4, hidden: 2 });
  });

  it('without the right gets samples of a collection, and no way to search it', async () => {
    const member = await app.addMember();
    for (const call of [searchApprovals, searchProposedProjects])
      expect((await app.reply(call, {}, member)).code).toBe(codes.upgradeNeeded);
    await expect(
      app.search.restrict(queryOf({ collection: 'approval' }), member.viewer),
    ).rejects.toMatchObject({ code: codes.upgradeNeeded });
    expect(
      (await search({ keywords: ['云岭'], collection: 'approval' } as never, member)).total,
    ).toBe(0);

    const samples = await app.call(listSearchSamples, { collection: 'approval' }, member);
    expect(samples.items.map(({ title }) => title).sort()).toEqual(['云岭光伏电站', '云岭风电场']);
  });

  it('with the right searches each collection apart', async () => {
    expect(
      await app.call(searchApprovals, { keywords: ['云岭'], projectTypes: ['备案'] }, vip),
    ).toMatchObject({ items: [{ title: '云岭光伏电站' }] });
    expect(await app.call(searchProposedProjects, { keywords: ['云岭'] }, vip)).toMatchObject({
      items: [{ title: '云岭产业园' }],
    });
  });
});

describe('recent searches', () => {
  const recentOf = async (member: typeof vip) =>
    (await app.call(listRecentSearches.notice, {}, member)).map(({ query }) => query);

  it('are the last ten sets of words, each with its latest filters', async () => {
    const member = await app.addMember();
    for (const input of [...'甲乙丙丁戊己庚辛壬癸子'].map((word) => ({ keywords: [word] }))) {
      app.clock.advance(1);
      await search(input, member);
    }
    app.clock.advance(1);
    await search({ keywords: ['丙'], regions: ['江苏省'] }, member);
    await search({ regions: ['广东省'] }, member);

    const recent = await recentOf(member);
    expect(recent.flatMap(({ keywords }) => keywords).join('')).toBe('丙子癸壬辛庚己戊丁乙');
    expect(recent[0]?.regions).toEqual(['江苏省']);
  });

  it('go when the member clears them or closes the account, and only theirs', async () => {
    const [clearing, closing, staying] = [
      await app.addMember(),
      await app.addMember(),
      await app.addMember(),
    ];
    for (const member of [clearing, closing, staying]) await search({ keywords: ['桥梁'] }, member);
    await app.call(clearRecentSearches, { collection: 'notice' }, clearing);
    await app.platform.jobs.emit(accountClosed, closing.viewer);
    await app.runJobs(['search.erase']);

    expect(await recentOf(clearing)).toEqual([]);
    expect(await app.search.personalData(closing.userId)).toEqual({ recentSearches: [] });
    expect(await recentOf(staying)).toHaveLength(1);
  });
});

it('offers the filter options that the data and the reader have', async () => {
  expect(await app.call(listApprovalOptions, {}, vip)).toEqual({
    projectTypes: ['备案', '核准'],
    stages: ['不予核准', '已办结'],
  });
  expect(await app.call(listApprovalResults, { projectType: '备案' }, vip)).toEqual(['已办结']);
  expect(await app.call(listProposedOptions, {}, vip)).toMatchObject([
    { children: ['工业'] },
    { children: ['设计'] },
  ]);
  expect(await app.call(listNoticeChannels, {}, vip)).toContainEqual({
    kind: 'tender',
    label: '招标公告',
    channel: 52,
  });
  expect(await app.call(listIndustries, {}, vip)).toEqual(industry.options);
  const [general] = await app.call(listQualificationTree, {}, vip);
  expect(general?.children).toContainEqual({
    name: '市政公用工程施工总承包',
    grades: ['特级', '一级', '二级', '三级'],
    subtypes: [],
  });
});
