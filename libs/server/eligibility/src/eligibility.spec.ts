import { codes, listInbox, searchNotices, updateCompanyInfo } from '@tw/contract';
import {
  getNoticeFit,
  getStanding,
  listOpenings,
  readPaste,
  updateStanding,
} from '@tw/contract-bid-desk';
import { createSubscription } from '@tw/contract-subscriptions';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { dayMs, fitLabelOf, noStanding, shanghaiDay } from '@tw/vocabulary';
import { createEligibility } from './eligibility';

let t, eligibility, member, ids;
const otherBids = [
  { id: 1, title: '白鹭中学工程', manager: '林一舟' },
  { id: 2, title: '白鹭大道工程', manager: '何小满' },
];

const tender = (name: string, clause: string, budgetYuan: number) => ({
  title: `${name}招标公告`,
  text: `投标人资格要求：${clause}\n项目经理须具备二级注册建造师资格。\n本次招标不接受联合体投标。`,
  columns: { budgetFen: budgetYuan * 100 },
});

beforeAll(async () => {
  t = await startSubscriptions();
  eligibility = await t.mount(createEligibility({ ...t, managedBids: async () => otherBids }));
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
  expect(fit.lots[0].findings.map(({ result }) => result)).toEqual([
    'unknown',
    ...Array(5).fill('unstated'),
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

it('tells 可投 from a gate that fails or is not entered, in rows, the filter, pushes and the page', async () => {
  const query = { keywords: ['芦溪'], fit: 'biddable' };
  await t.call(createSubscription, { name: '可投的', query }, member);
  const builder = [{ discipline: '建筑工程', grade: '二级' }];
  const job = {
    name: '东村住宅工程',
    kind: '',
    size: null,
    completedOn: '2019-01-01',
    manager: null,
  };
  await eligibility.changeStanding(member.userId, {
    people: [
      { name: '林一舟', builder, safetyB: true, title: null, expiresOn: null, busyUntil: null },
    ],
    pastWork: [{ ...job, amountFen: 500e6 }],
  });
  const asking = (name: string, more: string) =>
    tender(
      name,
      `须具备建筑工程施工总承包三级资质。${more}。\n投标截止时间：${closing} 09:30`,
      900,
    );
  const closing = shanghaiDay(t.platform.clock.now() + 20 * dayMs);
  const [open] = await t.publish(
    asking('芦溪小学工程', '投标人完成过500万元以上的房建工程'),
    asking('芦溪医院工程', '投标人完成过501万元以上的房建工程'),
    asking('芦溪车站工程', '具有有效的安全生产许可证'),
  );
  const labels = async (fit?: string) => {
    const { items } = await t.call(searchNotices, { keywords: ['芦溪'], fit }, member);
    return items.sort((a, b) => a.id - b.id).map((row) => fitLabelOf(row.fit));
  };
  expect(await labels('eligible')).toEqual(['可投', '资质符合 · 缺业绩', '资质符合 · 安许证待核']);
  expect(await labels('biddable')).toEqual(['可投']);

  const { items } = await t.call(listInbox, {}, member);
  expect(items.filter(({ title }) => title.startsWith('芦溪'))).toMatchObject([
    { title: '芦溪小学工程招标公告', body: expect.stringContaining('可投') },
  ]);

  const page = await t.call(getNoticeFit, { id: open }, member);
  expect(page.lots[0].findings.flatMap(({ serving }) => serving)).toEqual([
    '林一舟',
    '东村住宅工程',
  ]);
  expect(page.otherBids).toEqual([otherBids[0]]);
});

describe('a standing', () => {
  let main, colleague;
  const inDays = (days: number) => shanghaiDay(t.clock.now() + days * dayMs);
  const person = (name: string, changes = {}) => ({
    name,
    builder: [],
    safetyB: null,
    title: null,
    expiresOn: null,
    busyUntil: null,
    ...changes,
  });

  beforeAll(async () => {
    main = await t.addMember({ level: 'VIP会员' });
    colleague = await t.addUser({ mainAccountId: main.userId });
  });

  it('keeps what two colleagues save over one reading of it', async () => {
    const seen = await t.call(updateStanding, { people: [person('林一舟')] }, main);
    await Promise.all([
      t.call(updateStanding, { people: [person('林一舟', { safetyB: true })], seen }, main),
      t.call(
        updateStanding,
        { people: [person('林一舟', { title: '高级' }), person('何小满')], seen },
        colleague,
      ),
    ]);
    expect((await t.call(getStanding, {}, main)).people).toEqual([
      person('林一舟', { safetyB: true, title: '高级' }),
      person('何小满'),
    ]);
    expect(await t.call(getStanding, {}, await t.addMember({ level: 'VIP会员' }))).toEqual(
      noStanding,
    );
  });

  it('refuses namesakes, and a level without the desk', async () => {
    const registered = await t.addMember();
    const replies = [
      await t.reply(updateStanding, { people: [person('周岚'), person('周 岚')] }, main),
      await t.reply(getStanding, {}, registered),
      await t.reply(updateStanding, { people: [] }, registered),
      await t.reply(readPaste, { list: 'people', text: '周岚' }, registered),
      await t.reply(readPaste, { list: 'qualifications', text: '施工劳务' }, registered),
    ];
    expect(replies.map(({ code }) => code)).toEqual([
      codes.badInput,
      ...Array(3).fill(codes.upgradeNeeded),
      codes.ok,
    ]);
  });

  it('reminds the team once at each warning, of qualifications too', async () => {
    const [soon, later] = [inDays(8), inDays(92)];
    const qualifications = [{ name: '施工劳务', grade: null, expiresOn: soon }];
    await t.call(updateCompanyInfo, { qualifications }, main);
    const people = [person('林一舟', { expiresOn: soon })];
    await t.call(updateStanding, { people, safetyLicence: { held: true, expiresOn: later } }, main);
    async function toldAfter(days: number) {
      t.clock.advance(days * dayMs);
      await t.runJobs(['eligibility.remind']);
      return (await t.messaging.personalData(colleague.userId)).inbox
        .map(({ title }) => title)
        .sort();
    }
    const both = `施工劳务等 2 项将于 ${soon} 到期`;
    expect(await toldAfter(0.25)).toEqual([both]);
    expect(await toldAfter(0.25)).toEqual([both]);
    expect(await toldAfter(2)).toEqual([`安全生产许可证将于 ${later} 到期`, both, both]);
  });

  it('outlives a sub-account, and is erased with the main one', async () => {
    async function peopleWithout({ userId }) {
      await t.identity.closeAccount(userId);
      await t.runJobs(['eligibility.erase']);
      return (await eligibility.personalData(main.userId)).people.length;
    }
    expect([await peopleWithout(colleague), await peopleWithout(main)]).toEqual([1, 0]);
  });
});
