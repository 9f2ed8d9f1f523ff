import {
  forgetVisits,
  getNotice,
  listMarkedNotices,
  listNoticeContacts,
  listOrganisationContacts,
  listProjectsByPhone,
  markNoticesRead,
  muteProject,
  starNotice,
  starProposedProject,
} from '@tw/contract';
import { dayMs, noticeQuery } from '@tw/vocabulary';
import { startNotices } from '../testing';

let product: Awaited<ReturnType<typeof startNotices>>;
beforeAll(async () => {
  product = await startNotices();
});

const add = async (record: Parameters<typeof product.addNotices>[0][number]) =>
  (await product.addNotices([record]))[0]!;
const daysAgo = (days: number) => product.clock.now() - days * dayMs;

const contact = {
  role: 'buyer',
  person: '欧阳青',
  phone: '025-86543210',
  email: 'oyq@qinghe.example',
  address: null,
} as const;
const withContact = (province: string) => ({
  text: '咨询请拨13912345678。管网疑问请找欧阳青\n电话：025-86543210 oyq@qinghe.example\n预算金额：120万元',
  columns: {
    province,
    buyer: '青禾镇人民政府',
    contacts: [contact],
    requirements: { pastWork: '详询13912345678' },
  },
});

describe('contacts', () => {
  it('never leave the server for a level without them, and the body keeps its offsets', async () => {
    const record = withContact('江苏省');
    const id = await add(record);
    const member = await product.addMember();
    const detail = await product.call(getNotice, { id, mark: ['万元'] }, member);
    const sent = JSON.stringify([
      detail,
      await product.call(listNoticeContacts, { id }, member),
      await product.notices.summaries(
        [id],
        member.viewer,
        noticeQuery.parse({ keywords: ['管网'] }),
      ),
    ]);
    for (const secret of ['12345678', '6543210', 'oyq', '阳青']) expect(sent).not.toContain(secret);
    expect(sent).toContain('管网疑问请找欧**');

    const { body, evidence, bodyHits } = detail.content!;
    const [budget] = evidence.filter(({ field }) => field === 'budgetFen');
    expect(body.text).toHaveLength(record.text.length);
    expect(body.text.slice(budget?.start, budget?.end)).toContain('120万元');
    expect(bodyHits.map(({ start, end }) => body.text.slice(start, end))).toEqual(['万元']);
    expect(detail.upgrade).toMatchObject({ lacking: 'contacts', level: { name: '标讯通会员' } });
  });

  it('are shown inside the member’s provinces only', async () => {
    const member = await product.addMember({ level: '标讯通会员', provinces: ['江苏省'] });
    const [inside, outside] = [await add(withContact('江苏省')), await add(withContact('安徽省'))];
    expect(await product.call(listNoticeContacts, { id: inside }, member)).toEqual({
      masked: false,
      items: [contact],
    });
    expect(await product.call(getNotice, { id: outside }, member)).toMatchObject({
      content: { contactsMasked: true },
      upgrade: { lacking: 'provinces' },
    });
  });

  it('are gathered by organisation and by number, for a level that has the right', async () => {
    await product.notices.eraseAll();
    const ids = await product.addNotices([
      withContact('江苏省'),
      withContact('江苏省'),
      withContact('安徽省'),
    ]);
    const member = await product.addMember({ level: '普通会员', provinces: ['江苏省'] });
    expect(
      await product.call(listOrganisationContacts, { name: '青禾镇 人民政府' }, member),
    ).toMatchObject({ total: 1, items: [{ person: '欧阳青', notices: 2 }] });
    const { items } = await product.call(listProjectsByPhone, { phone: '（025）86543210' }, member);
    expect(items.map(({ id }) => id)).toEqual([ids[1], ids[0]]);
    expect(
      (
        await product.reply(
          listProjectsByPhone,
          { phone: contact.phone },
          await product.addMember(),
        )
      ).code,
    ).toBe('430');
  });
});

it('keeps what is past the level’s history out of pages, lists, timelines and stars', async () => {
  const member = await product.addMember();
  const old = await add({ title: '白沙桥加固工程招标公告', publishedAt: daysAgo(91) });
  const recent = await add({ title: '白沙桥加固工程中标公告', publishedAt: daysAgo(90) });
  expect(await product.reply(getNotice, { id: old }, member)).toMatchObject({
    code: '430',
    data: { lacking: 'historyDays' },
  });
  expect((await product.reply(starNotice, { id: old }, member)).code).toBe('430');
  expect(await product.notices.summaries([old, recent], member.viewer)).toMatchObject([
    { id: recent },
  ]);
  expect((await product.call(getNotice, { id: recent }, member)).content).toMatchObject({
    timeline: [{ id: recent }],
    timelineOmitted: 1,
  });
});

it.each([
  ['approval', 'approvalQuery'],
  ['proposed', 'buildQuery'],
] as const)('opens the %s collection only with its right', async (collection, lacking) => {
  const id = await add({ collection, columns: { budgetFen: 500, stage: '批复' } });
  expect((await product.reply(getNotice, { id }, await product.addMember())).data).toMatchObject({
    lacking,
  });
  const senior = await product.addMember({ level: '高级会员' });
  await product.call(starProposedProject, { id }, senior);
  expect(await product.call(getNotice, { id }, senior)).toMatchObject({
    amountKind: 'investment',
    stage: '批复',
    starred: true,
  });
});

it('gives ten full notices a day, each as often as it is asked for, and then summaries', async () => {
  const member = await product.addMember();
  const ids = await product.addNotices(Array.from({ length: 11 }, () => ({ text: '正文' })));
  for (const id of ids.slice(0, 10)) await product.call(getNotice, { id }, member);
  expect(await product.call(getNotice, { id: ids[10]! }, member)).toMatchObject({
    content: null,
    read: false,
    upgrade: { lacking: 'fullNoticesPerDay' },
    quota: { used: 10 },
  });
  expect((await product.call(getNotice, { id: ids[0]! }, member)).content?.body.text).toBe('正文');
});

it('shows no evidence for a value that a column overruled, and no link that is no web page', async () => {
  const id = await add({
    url: 'javascript:alert(1)',
    text: '预算金额：120万元',
    columns: { budgetFen: 5 },
  });
  expect((await product.call(getNotice, { id }, await product.addMember())).content).toMatchObject({
    evidence: [],
    sources: [],
  });
});

it('follows a starred project until it is muted, and again once that is undone', async () => {
  const { call, notices } = product;
  const member = await product.addMember();
  const tender = await add({ title: '云川泵站工程招标公告', publishedAt: daysAgo(3) });
  expect(await call(starNotice, { id: tender }, member)).toEqual({ starred: true });
  const award = await add({ title: '云川泵站工程中标公告' });
  const following = async () => [
    await notices.marks.followers([tender]),
    await notices.marks.followedNews(member.userId, 5),
  ];
  const followed = [
    [{ userId: member.userId, projectId: tender, since: product.clock.now() }],
    [award],
  ];
  expect(await following()).toEqual(followed);

  await call(muteProject, { id: award, muted: true }, member);
  expect([await following(), await notices.marks.mutedProjectIds(member.userId)]).toEqual([
    [[], []],
    [tender],
  ]);
  await call(muteProject, { id: tender, muted: false }, member);
  expect(await following()).toEqual(followed);
  expect(await call(starNotice, { id: tender }, member)).toEqual({ starred: false });
});

it('keeps each member’s history, which can be searched, cleared and erased', async () => {
  const { call, notices } = product;
  const member = await product.addMember();
  const [road = 0, bridge = 0, unopened = 0] = await product.addNotices([
    { title: '道路100%硬化' },
    { title: '桥梁' },
    {},
  ]);
  for (const id of [road, bridge, road]) {
    product.clock.advance(1000);
    await call(getNotice, { id }, member);
  }
  await call(markNoticesRead, { ids: [unopened, 999_999], read: true }, member);
  const history = async (word = '') =>
    (await call(listMarkedNotices, { mark: 'visited', word }, member)).items.map(({ id }) => id);
  expect([await history(), await history('%')]).toEqual([[road, bridge], [road]]);
  expect(
    (
      await product.reply(
        listMarkedNotices,
        { mark: 'visited', userId: member.userId },
        await product.addMember(),
      )
    ).code,
  ).toBe('403');

  await call(forgetVisits, { id: road }, member);
  expect(await history()).toEqual([bridge]);
  await call(forgetVisits, {}, member);
  expect([await history(), (await notices.personalData(member.userId)).readNotices.length]).toEqual(
    [[], 3],
  );

  await product.identity.closeAccount(member.userId);
  await product.runJobs(['notices.erase-marks']);
  expect(Object.values(await notices.personalData(member.userId)).flat()).toEqual([]);
});
