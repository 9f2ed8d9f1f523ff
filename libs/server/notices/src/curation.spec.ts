import {
  correctNotice,
  eraseContact,
  findOrganisationsToMerge,
  getCuratedNotice,
  getFieldFill,
  liftContactErasure,
  listContactErasures,
  listNoticeDecisions,
  listOrganisationAliases,
  mergeNotices,
  mergeOrganisations,
  partOrganisations,
  reverseNoticeDecision,
  takeDownNotice,
} from '@tw/contract-curation';
import { startNotices } from './testing';

let t: Awaited<ReturnType<typeof startNotices>>;
let editor;
const reason = '核对原文';

beforeAll(async () => {
  t = await startNotices();
  editor = await t.addUser({ staffRoles: ['dataEditor'] });
});
afterEach(() => t.notices.eraseAll());

const call = (made, input = {}) => t.call(made, input, editor);
const refusal = async (made, input) => (await t.reply(made, input, editor)).message;
const latestDecision = async () => (await call(listNoticeDecisions)).items[0].id;
const reverse = (id) => call(reverseNoticeDecision, { id });
const sourcesOf = async (ids) => (await t.notices.printed(ids)).map(({ sources }) => sources);
const page = (name: string, rest = {}) => ({
  title: `${name}招标公告`,
  url: `https://a.example/${encodeURIComponent(name)}`,
  ...rest,
});

describe('a notice', () => {
  it('stays corrected through an undo and a new import, until the correction is reversed', async () => {
    const record = page('青禾路改造', { text: '预算金额：86.2元' });
    const { batchId, ids } = await t.addBatch([record]);
    await call(correctNotice, { id: ids[0], values: { budgetFen: 86_200_000 }, reason });
    const first = await latestDecision();
    await t.notices.batches.undo(batchId);

    const [id] = await t.addNotices([record]);
    await call(correctNotice, { id, values: { buyer: '青禾镇人民政府' }, reason });
    expect(await call(getCuratedNotice, { id })).toMatchObject({
      facts: { budgetFen: 86_200_000, buyer: '青禾镇人民政府' },
      corrected: ['budgetFen', 'buyer'],
    });

    expect(await refusal(reverseNoticeDecision, { id: first })).toContain('较新');
    await reverse(await latestDecision());
    expect((await call(getCuratedNotice, { id })).corrected).toEqual(['budgetFen']);
  });

  it('stays down when it is imported again, and comes back under its id with its stars', async () => {
    const [id] = await t.addNotices([page('白鹭桥维修')]);
    await t.platform.db
      .insertInto('noticeMarks')
      .values({ userId: 7, mark: 'starred', noticeId: id, at: 1 })
      .execute();
    await call(takeDownNotice, { id, reason });
    await t.addNotices([page('白鹭桥维修', { text: '新的正文' })]);
    expect(await t.notices.count()).toBe(0);

    const decision = await latestDecision();
    await reverse(decision);
    expect((await call(getCuratedNotice, { id })).title).toBe('白鹭桥维修招标公告');
    expect(JSON.stringify(await t.notices.personalData(7))).toContain('白鹭桥维修');
    expect(await refusal(reverseNoticeDecision, { id: decision })).toContain('已经撤销');
  });

  it('takes in its copies, which part again in the reverse order', async () => {
    const pages = [
      page('甲泵站', { text: '正文', columns: { agent: '远帆咨询有限公司', kind: 'preview' } }),
      page('乙泵站'),
      page('丙泵站'),
    ];
    const ids = await t.addNotices(pages);
    const [a, b, c] = ids;
    await call(mergeNotices, { id: a, keptId: b, reason });
    const first = await latestDecision();
    await call(mergeNotices, { id: b, keptId: c, reason });
    expect(await t.notices.printed(ids)).toMatchObject([
      {
        id: c,
        title: '丙泵站招标公告',
        kind: 'tender',
        agent: '远帆咨询有限公司',
        sources: pages.map(({ url }) => url),
      },
    ]);

    expect(await refusal(reverseNoticeDecision, { id: first })).toContain('较新');
    await reverse(await latestDecision());
    await reverse(first);
    expect(await sourcesOf(ids)).toEqual(pages.map(({ url }) => [url]));
  });

  it('is not merged into itself, or into an approval', async () => {
    const [id, keptId] = await t.addNotices([{}, { collection: 'approval' }]);
    expect(await refusal(mergeNotices, { id, keptId: id, reason })).toContain('另一条');
    expect(await refusal(mergeNotices, { id, keptId, reason })).toContain('不能相互合并');
  });
});

it('merges organisations with their qualifications, for later imports too, and parts them', async () => {
  const [old, renamed] = ['云杉建筑工程公司', '云杉建设集团有限公司'];
  const won = (name) => ({
    columns: { awards: [{ members: [name], lot: null, priceFen: 1e7, rate: null }] },
  });
  const found = async () => (await call(findOrganisationsToMerge, { name: '云杉' })).items;
  const counts = async () => (await found()).map(({ name, notices }) => [name, notices]);
  const qualified = () =>
    t.platform.db
      .selectFrom('firmRecords')
      .innerJoin('organisations', 'organisations.id', 'organisationId')
      .select('organisations.name')
      .execute();
  const { batchId, ids } = await t.addBatch([won(old), won(renamed)]);
  await t.notices.storeFirms(batchId, [{ firm: old, name: '建筑工程施工总承包', grade: '二级' }]);

  const [{ id }, { id: keptId }] = await found();
  await call(mergeOrganisations, { id, keptId, reason });
  expect(await refusal(mergeOrganisations, { id: keptId, keptId: id, reason })).toContain(
    '已被合并',
  );
  await t.runJobs();
  await t.addNotices([won(old)]);
  expect(await counts()).toEqual([[renamed, 3]]);
  expect(await qualified()).toEqual([{ name: renamed }]);
  for (const { parties } of await t.notices.matchables(ids))
    expect(parties).toEqual([old, renamed].map((name) => ({ role: 'winner', name })));

  await call(partOrganisations, (await call(listOrganisationAliases)).items[0]);
  await t.runJobs();
  expect(await counts()).toEqual([
    [old, 2],
    [renamed, 1],
  ]);
  expect(await qualified()).toEqual([{ name: old }]);
});

it('parts a name together with those that had been merged into it', async () => {
  const names = ['栎山建筑队', '栎山建筑公司', '栎山路桥有限公司'];
  await t.addNotices(names.map((buyer) => ({ columns: { buyer } })));
  const [first, second, other] = (await call(findOrganisationsToMerge, { name: '栎山' })).items;
  await call(mergeOrganisations, { id: first.id, keptId: second.id, reason });
  await call(mergeOrganisations, { id: second.id, keptId: other.id, reason });
  await t.runJobs();
  await call(partOrganisations, (await call(listOrganisationAliases)).items[0]);
  await t.runJobs();

  expect((await call(findOrganisationsToMerge, { name: '栎山' })).items).toMatchObject([
    { name: names[1], notices: 2 },
    { name: names[2], notices: 1 },
  ]);
});

describe("a person's details", () => {
  const everything = async () => {
    const tables = ['noticeRecords', 'noticeBodies', 'noticeFacts', 'noticeContacts'] as const;
    const rows = await Promise.all(
      tables.map((name) => t.platform.db.selectFrom(name).selectAll().execute()),
    );
    return JSON.stringify(rows);
  };

  it('leave stored notices, later ones and new readings, and a namesake stays', async () => {
    const listed = page('柳溪小学', {
      text: '招标人：柳溪镇人民政府\n联系人：林知秋\n联系电话：13912345678',
    });
    const buried = page('柳溪河道', {
      html: '<p>踏勘请找<b>139</b> 1234 5678，或 Lin@example.com</p>',
    });
    const namesake = page('松岗水库', { text: '联系人：林知秋\n联系电话：13700001111' });
    const [, , other] = await t.addNotices([listed, buried, namesake]);

    await call(eraseContact, {
      person: '林知秋',
      phone: '+86 139-1234-5678',
      email: 'lin@Example.com',
      reason,
    });
    await t.runJobs();
    const [erasure] = (await call(listContactErasures)).items;
    expect(erasure).toMatchObject({
      person: '林**',
      phone: '139****5678',
      email: 'l***@example.com',
      records: 2,
      progress: 1,
    });

    await t.addNotices([listed, page('柳溪卫生院', { text: listed.text })]);
    await t.notices.reread({ all: true });
    expect(await everything()).not.toMatch(/1234 ?5678|lin@/i);
    const all = await t.notices.matchablesAfter(0, 10);
    expect(all.filter(({ text }) => text.includes('林知秋')).map(({ id }) => id)).toEqual([other]);

    await call(liftContactErasure, erasure);
    await t.addNotices([page('柳溪敬老院', { text: listed.text })]);
    expect(await everything()).toContain('13912345678');
  });

  it.each([
    [{ person: '林知秋' }, '同名'],
    [{ phone: '62345678' }, '区号'],
    [{ phone: '13912345678、13700001111' }, '一个电话'],
    [{ email: 'lin@' }, '邮箱格式'],
  ])('are not guessed from %j', async (given, cause) => {
    expect(await refusal(eraseContact, { ...given, reason })).toContain(cause);
  });
});

it('counts each field among the notices that should state it, through every kind of write', async () => {
  const shares = async (filter = {}) => {
    const { fields } = await call(getFieldFill, filter);
    return Object.fromEntries(
      fields.map(({ field, filled, expected }) => [field, `${filled}/${expected}`]),
    );
  };
  const [bare, full] = await t.addNotices([
    page('东湖绿化'),
    page('西湖照明', { columns: { budgetFen: 5e7, buyer: '湖滨街道办事处' } }),
    { title: '南湖清淤中标结果公告', url: null },
  ]);
  expect(await shares()).toMatchObject({ budget: '1/2', buyer: '1/3', winners: '0/1' });
  expect(await shares({ site: 'a.example' })).toMatchObject({ buyer: '1/2' });
  expect(await shares({ group: 'award' })).not.toHaveProperty('budget');

  await call(correctNotice, { id: bare, values: { kind: 'award', awardFen: 1e7 }, reason });
  await call(takeDownNotice, { id: full, reason });
  expect(await shares()).toMatchObject({ buyer: '0/2', award: '1/2' });
  await t.notices.eraseAll();
  expect(await call(getFieldFill)).toEqual({ notices: 0, fields: [], sites: [] });
});
