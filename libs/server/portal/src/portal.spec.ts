import {
  addBuyPoint,
  cleanUserInfo,
  downloadMyData,
  getMemberInfo,
  getPhoneConfig,
  getUserInfo,
  saveKeywordBuyPoint,
  skipBoot,
} from '@tw/contract';
import { createBidDesk } from '@tw/server-bid-desk';
import { createEligibility } from '@tw/server-eligibility';
import { createExports } from '@tw/server-exports';
import { createInsight } from '@tw/server-insight';
import { createOpenApi } from '@tw/server-open-api';
import { createReports } from '@tw/server-reports';
import { createServices } from '@tw/server-services';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { createTracking } from '@tw/server-tracking';
import { createTriage } from '@tw/server-triage';
import { dayMs, hourMs } from '@tw/vocabulary';
import { createPortal } from '.';

async function start() {
  const lower = await startSubscriptions();
  const exports = await lower.mount(createExports(lower));
  const middle = { ...lower, insight: createInsight(lower) };
  const openApi = await lower.mount(createOpenApi(middle));
  const reports = await lower.mount(createReports(middle));
  const bidDesk = await lower.mount(createBidDesk(middle));
  const eligibility = await lower.mount(
    createEligibility({ ...middle, managedBids: async () => [] }),
  );
  const triage = await lower.mount(createTriage({ ...middle, bidDesk }));
  const services = await lower.mount(createServices(middle));
  const tracking = await lower.mount(createTracking(lower));
  await lower.mount(
    createPortal({
      ...lower,
      tracking,
      exports,
      openApi,
      reports,
      bidDesk,
      triage,
      eligibility,
      services,
    }),
  );
  return lower;
}

let server;
beforeAll(async () => (server = await start()));

const click = {
  tableFlag: 1,
  content: { beanFlag: 18, recordCode: 81002, buttonName: '数据导出', entranceType: '侧边栏' },
};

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
    'standing',
    'triage',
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

it("tells the brand's settings as the operator has left them", async () => {
  await server.platform.brands.change('beta', { phone: '400-111-2222' });
  expect(await server.call(getPhoneConfig, {}, { brand: 'beta' })).toMatchObject({
    name: '乙品牌',
    phone: '400-111-2222',
    demo: false,
    now: server.clock.now(),
  });
});
