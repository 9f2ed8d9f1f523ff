import {
  addBuyPoint,
  buildMenus,
  cleanUserInfo,
  dayMs,
  downloadMyData,
  getMemberInfo,
  getPhoneConfig,
  getUserInfo,
  hourMs,
  listDictDetails,
  saveKeywordBuyPoint,
  saveReportBuyPoint,
  selAreaArray,
  skipBoot,
} from '@tw/contract';
import { createBidDesk } from '@tw/server-bid-desk';
import { createExports } from '@tw/server-exports';
import { createInsight } from '@tw/server-insight';
import { createOpenApi } from '@tw/server-open-api';
import { createReports } from '@tw/server-reports';
import { createServices } from '@tw/server-services';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { createPortal } from '.';

async function start(options = {}) {
  const lower = await startSubscriptions(options);
  const exports = await lower.mount(createExports(lower));
  const middle = { ...lower, insight: createInsight(lower) };
  const openApi = await lower.mount(createOpenApi(middle));
  const reports = await lower.mount(createReports(middle));
  const bidDesk = await lower.mount(createBidDesk(middle));
  const services = await lower.mount(createServices(middle));
  await lower.mount(createPortal({ ...lower, exports, openApi, reports, bidDesk, services }));
  return lower;
}

let server;
beforeAll(async () => (server = await start()));

const click = {
  tableFlag: 1,
  content: { beanFlag: 18, recordCode: 81002, buttonName: '数据导出', entranceType: '侧边栏' },
};
const eventsOf = ({ userId }) =>
  server.platform.db
    .selectFrom('buyPoints')
    .select(['kind', 'recordCode', 'name', 'detail'])
    .where('userId', '=', userId)
    .orderBy('id')
    .execute();
const menuPaths = async (member, on = server) =>
  (await on.call(buildMenus, {}, member))
    .flatMap((branch) => [branch, ...branch.children])
    .flatMap(({ path }) => path ?? []);

describe('user info', () => {
  it('describes a member, whose first role is the level', async () => {
    const member = await server.addMember({
      level: '普通会员',
      provinces: ['江苏省'],
      companyName: '青禾建设有限公司',
    });
    expect(await server.call(getUserInfo, {}, member)).toMatchObject({
      user: { userId: member.userId, phone: member.phone, isBxkc: 1, accountType: '10' },
      roles: [{ name: '普通会员' }],
      company: { name: '青禾建设有限公司' },
      level: { rank: 2, endTime: server.clock.now() + 365 * dayMs },
      rights: { subscriptions: 5 },
      provinces: ['江苏省'],
    });
  });

  it("gives a sub-account its main account's level and company", async () => {
    const main = await server.addMember({ level: 'VIP会员', companyName: '远川路桥有限公司' });
    const sub = await server.addUser({ mainAccountId: main.userId });
    expect(await server.call(getUserInfo, {}, sub)).toMatchObject({
      user: { accountType: '20' },
      level: { name: 'VIP会员' },
      company: { name: '远川路桥有限公司' },
    });

    await server.platform.db
      .updateTable('users')
      .set({ suspended: 1 })
      .where('id', '=', sub.userId)
      .execute();
    expect((await server.call(getUserInfo, {}, sub)).user.isBxkc).toBe(0);
    expect(await server.call(buildMenus, {}, sub)).toEqual([]);
  });

  it('marks staff, and lists their roles', async () => {
    const { user, roles } = await server.call(
      getUserInfo,
      {},
      await server.addUser({ staffRoles: ['finance'] }),
    );
    expect([user.isBxkc, roles.at(-1)]).toEqual([2, { name: 'finance' }]);
  });

  it('shows a new level at once', async () => {
    const member = await server.addMember();
    await server.call(getUserInfo, {}, member);
    await server.membership.grant({
      accountId: member.userId,
      levelId: (await server.levelNamed('高级会员')).id,
      days: 30,
    });
    expect((await server.call(cleanUserInfo, {}, member)).level.name).toBe('高级会员');
  });

  it('remembers that the guide has ended', async () => {
    const member = await server.addMember();
    const before = await server.call(getUserInfo, {}, member);
    await server.call(skipBoot, {}, member);
    expect([before.isGuide, (await server.call(getUserInfo, {}, member)).isGuide]).toEqual([0, 1]);
  });

  it("flags one first visit in each of Shanghai's days", async () => {
    const member = await server.addMember();
    const seenToday = async () => (await server.call(getMemberInfo, {}, member)).isDayLogin;
    server.clock.set('2026-03-05T23:30:00+08:00');
    expect((await Promise.all([seenToday(), seenToday(), seenToday()])).sort()).toEqual([
      false,
      true,
      true,
    ]);
    server.clock.advance(hourMs);
    expect([await seenToday(), await seenToday()]).toEqual([false, true]);
  });
});

describe('menus', () => {
  it("leaves out of a brand's menu the pages that it lacks", async () => {
    const alpha = await menuPaths(await server.addMember());
    const beta = await menuPaths(await server.addMember({ brand: 'beta' }));
    expect(alpha.filter((path) => !beta.includes(path))).toEqual([
      '/dashboard',
      '/businessManagement/index',
    ]);
  });

  it("follows the operator's settings, and keeps their edits through a restart", async () => {
    const first = await start();
    const member = await first.addMember({ brand: 'beta' });
    await first.platform.brands.change('beta', { constructionCourse: true, phone: '400-111-2222' });
    await first.platform.db.deleteFrom('menus').where('path', '=', '/myOrder/index').execute();

    const second = await start({ env: first.env });
    const paths = await menuPaths(member, second);
    expect([paths[0], paths.includes('/myOrder/index')]).toEqual(['/dashboard', false]);
    expect(await second.call(getPhoneConfig, {}, { brand: 'beta' })).toMatchObject({
      name: '乙品牌',
      phone: '400-111-2222',
      demo: false,
      now: second.clock.now(),
    });
  });
});

it('pages through a dictionary, and knows nothing of an unknown one', async () => {
  const member = await server.addMember();
  expect(
    await server.call(listDictDetails, { dictName: 'item_amount', page: 2, size: 5 }, member),
  ).toMatchObject({ total: 6, items: [{ value: '10000-', label: '1亿以上' }] });
  expect(await server.call(listDictDetails, { dictName: 'unknown' }, member)).toEqual({
    total: 0,
    items: [],
  });
});

it('lists the provinces with their cities', async () => {
  const areas = await server.call(selAreaArray, {}, await server.addMember());
  expect(areas).toHaveLength(34);
  expect(areas.find(({ name }) => name === '江苏省').children).toContainEqual({ name: '南京市' });
});

it("downloads the member's own data, and no one else's", async () => {
  const [member, other] = [await server.addMember({ level: 'VIP会员' }), await server.addMember()];
  await server.call(addBuyPoint, click, member);
  await server.call(
    saveKeywordBuyPoint,
    { monitorType: 'bidding', keywords: ['他人的关键词'] },
    other,
  );
  const { body, headers } = await server.reply(downloadMyData, {}, member);

  expect(headers['content-disposition']).toMatch(/^attachment/);
  expect(Object.keys(JSON.parse(body))).toEqual([
    'exportedAt',
    'account',
    'membership',
    'billing',
    'subscriptions',
    'notices',
    'search',
    'exports',
    'openApi',
    'reports',
    'bidDesk',
    'services',
    'messaging',
    'usage',
  ]);
  expect(
    [member.phone, '数据导出', other.phone, '他人的关键词', member.token].map((text) =>
      body.includes(text),
    ),
  ).toEqual([true, true, false, false, false]);
  expect(JSON.parse(body).account.createdAt).toMatch(/^2026-.*\+08:00$/);
  expect(body).not.toMatch(/: \d{13}/);
});

describe('buy points', () => {
  it('stores each kind, and erases them with the account', async () => {
    const member = await server.addMember();
    await server.call(addBuyPoint, click, member);
    await server.call(
      addBuyPoint,
      { tableFlag: 1, content: { beanFlag: 19, buttonName: '我的订单' } },
      member,
    );
    await server.call(saveKeywordBuyPoint, { monitorType: 'bidding', keywords: ['市政'] }, member);
    await server.call(saveReportBuyPoint, { beanFlag: 18, buttonName: '企业报告' }, member);
    expect((await eventsOf(member)).map(Object.values)).toEqual([
      ['button', 81002, '数据导出', '侧边栏'],
      ['entrance', null, '我的订单', null],
      ['keywords', null, 'bidding', '["市政"]'],
      ['report', null, '企业报告', null],
    ]);

    await server.identity.closeAccount(member.userId);
    await server.runJobs(['portal.erase']);
    expect(await eventsOf(member)).toEqual([]);
  });

  it('keeps them for 400 days', async () => {
    const member = await server.addMember();
    await server.call(addBuyPoint, click, member);
    for (const [days, kept] of [
      [399, 1],
      [2, 0],
    ]) {
      server.clock.advance(days * dayMs);
      await server.runJobs(['portal.remove-old-buy-points']);
      expect(await eventsOf(member)).toHaveLength(kept);
    }
  });
});
