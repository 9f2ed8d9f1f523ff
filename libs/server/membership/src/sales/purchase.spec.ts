import {
  getLevelOrderStatus,
  getMemberPeriodInfo,
  listInbox,
  listMemberLevels,
  orderMemberLevel,
  quoteMemberLevel,
} from '@tw/contract';
import { startMailServer } from '@tw/server-messaging/testing';
import { dayMs } from '@tw/vocabulary';
import { startMembership } from '../testing';

type App = Awaited<ReturnType<typeof startMembership>>;
type Member = Awaited<ReturnType<App['addMember']>>;

const operator = { brand: 'alpha', userId: null };
let app: App;
beforeAll(async () => void (app = await startMembership({ demo: true })));

async function buy(member: Member, level: string, more = {}) {
  const { id: upgradeId } = await app.levelNamed(level);
  return app.reply(orderMemberLevel, { upgradeId, payType: 'mock', ...more }, member);
}

describe('buying a level', () => {
  it("charges the server's price and runs for the period that was quoted", async () => {
    const member = await app.addMember({ level: 'VIP会员', days: 10 });
    const { id: upgradeId } = await app.levelNamed('普通会员');
    const startTime = app.clock.now() + 10 * dayMs;
    const quoted = {
      levelName: '普通会员',
      amountFen: 98_000,
      startTime,
      endTime: startTime + 365 * dayMs,
    };
    expect(await app.call(quoteMemberLevel, { upgradeId }, member)).toEqual(quoted);

    const { data: order } = await buy(member, '普通会员', {
      provinces: ['江苏省', '上海市'],
      amountFen: 1,
    });
    expect(await app.call(getLevelOrderStatus, { orderNo: order.orderNo }, member)).toMatchObject({
      ...quoted,
      orderStatus: 'TRADE_SUCCESS',
      description: '1 年 · 江苏、上海',
    });
    expect(await app.call(getMemberPeriodInfo, {}, member)).toMatchObject([
      { levelName: 'VIP会员', status: '01', areaNames: null },
      { levelName: '普通会员', status: '02', areaNames: ['江苏省', '上海市'] },
    ]);
  });

  it.each([
    ['标讯通会员', [], '请选择标讯通会员的服务省份'],
    ['标讯通会员', ['江苏省', '浙江省'], '标讯通会员最多可选 1 个省份'],
    ['标讯通会员', ['江南省'], '没有这个省份'],
    ['注册用户', [], '没有这个会员等级，请刷新后重试'],
  ])('refuses %s in %j', async (level, provinces, message) => {
    expect(await buy(await app.addMember(), level, { provinces })).toMatchObject({ message });
  });

  it("refuses another brand's level", async () => {
    expect(await buy(await app.addMember({ brand: 'beta' }), 'VIP会员')).toMatchObject({
      code: '404',
    });
  });

  it('grants what was ordered, though the level is changed before the money arrives', async () => {
    const member = await app.addMember();
    const { data: order } = await buy(member, '白金会员', { payType: 'bankTransfer' });
    await app.platform.db
      .updateTable('levels')
      .set({ unit: 'month', priceFen: 9 })
      .where('rank', '=', 6)
      .execute();
    await app.billing.finance.confirmTransfer(operator, {
      orderNo: order.orderNo,
      amountFen: 1_580_000,
      reference: 'B1',
    });
    expect((await app.membership.viewerOfUser(member.userId))?.level).toMatchObject({
      name: '白金会员',
      endsAt: app.clock.now() + 365 * dayMs,
    });
  });

  it('gives the lower level all its days back on a refund', async () => {
    const member = await app.addMember({ level: '高级会员', days: 100 });
    const { data: order } = await buy(member, '至尊会员');
    app.clock.advance(20 * dayMs);
    await app.billing.finance.refund(operator, { orderNo: order.orderNo, reason: '买错了' });
    expect((await app.call(listMemberLevels, {}, member)).memberships).toMatchObject([
      { levelName: '高级会员', status: '01', endTime: app.clock.now() + 100 * dayMs },
    ]);
  });
});

describe('closing an account', () => {
  it("erases its levels and quotas, which a sub-account's closing leaves alone", async () => {
    const [main, other] = [
      await app.addMember({ level: '普通会员', provinces: ['江苏省'] }),
      await app.addMember({ level: 'VIP会员' }),
    ];
    const sub = await app.addMember({ mainAccountId: main.userId });
    await app.membership.takeFullNotice(main.viewer, { id: 1, province: '浙江省' });
    await app.membership.take(other.viewer, 'exportRowsPerDay', 5);
    async function rowsOf({ userId }: Member) {
      const tables = ['levelGrants', 'quotaUses', 'quotaNotices'] as const;
      const rows = tables.map((table) =>
        app.platform.db.selectFrom(table).selectAll().where('accountId', '=', userId).execute(),
      );
      return (await Promise.all(rows)).map(({ length }) => length);
    }

    await app.identity.closeAccount(sub.userId);
    await app.runJobs();
    expect(await rowsOf(main)).toEqual([1, 1, 1]);

    await app.identity.closeAccount(main.userId);
    await app.runJobs();
    expect(await rowsOf(main)).toEqual([0, 0, 0]);
    expect(await rowsOf(other)).toEqual([1, 1, 0]);
  });
});

describe('a trial', () => {
  it("goes to a brand's new main accounts only", async () => {
    const shop = await startMembership({ env: { BETA_TRIAL_LEVEL: 'VIP会员', TRIAL_DAYS: '3' } });
    const [alpha, beta] = [await shop.addMember(), await shop.addMember({ brand: 'beta' })];
    await shop.addMember({ brand: 'beta', mainAccountId: beta.userId });
    await shop.runJobs();
    expect(await shop.call(getMemberPeriodInfo, {}, alpha)).toEqual([]);
    expect(await shop.platform.db.selectFrom('levelGrants').selectAll().execute()).toMatchObject([
      { accountId: beta.userId, days: 3 },
    ]);
  });

  it('is given to a number once a year in each brand, however often it registers', async () => {
    const shop = await startMembership({ env: { TRIAL_LEVEL: 'VIP会员' } });
    const phone = '13712345678';
    async function levelOnRegistering(brand: string) {
      const { userId } = await shop.addMember({ phone, brand });
      await shop.runJobs();
      const viewer = await shop.membership.viewerOfUser(userId);
      await shop.identity.closeAccount(userId);
      await shop.runJobs();
      return viewer?.level.name;
    }
    const claims = () => shop.platform.db.selectFrom('trialClaims').selectAll().execute();

    expect(await levelOnRegistering('alpha')).toBe('VIP会员');
    expect(await levelOnRegistering('alpha')).toBe('注册用户');
    expect(await levelOnRegistering('beta')).toBe('VIP会员');
    expect(JSON.stringify(await claims())).not.toContain(phone);

    shop.clock.advance(366 * dayMs);
    await shop.runJobs();
    expect(await levelOnRegistering('alpha')).toBe('VIP会员');
    await shop.identity.eraseAllAccounts();
    expect(await claims()).toEqual([]);
  });

  it('of an unknown level stops the start', async () => {
    await expect(startMembership({ env: { TRIAL_LEVEL: 'Gold' } })).rejects.toThrow(
      'TRIAL_LEVEL: must be one of 标讯通会员',
    );
  });
});

describe('expiry reminders', () => {
  it('come 30, 7 and 1 days before the end and after it, once each, and move with a renewal', async () => {
    const mail = await startMailServer();
    const shop = await startMembership({ env: mail.env });
    const lapsing = await shop.addMember({ level: 'VIP会员', days: 40, email: 'wang@example.com' });
    const renewing = await shop.addMember({ level: 'VIP会员', days: 40 });
    const onTrial = await shop.addMember({ level: 'VIP会员', days: 7 });
    const levelId = renewing.viewer.level.id;
    for (let day = 0; day < 45; day++) {
      if (day === 20)
        await shop.membership.grant({ accountId: renewing.userId, levelId, days: 365 });
      await shop.runJobs();
      await shop.confirmAddresses(mail);
      shop.clock.advance(dayMs);
    }

    const start = shop.clock.now() - 45 * dayMs;
    const inboxOf = async (member: Member) =>
      (await shop.call(listInbox, {}, member)).items.reverse();
    const daysOf = async (member: Member) =>
      (await inboxOf(member)).map(({ createdAt }) => (createdAt - start) / dayMs);
    expect(await daysOf(lapsing)).toEqual([10, 33, 39, 40]);
    expect(await daysOf(renewing)).toEqual([10]);
    expect(await daysOf(onTrial)).toEqual([6, 7]);
    expect((await inboxOf(lapsing)).slice(-2).map(({ title }) => title)).toEqual([
      '您的VIP会员将于 2026-04-14 10:00 到期',
      '您的VIP会员已到期',
    ]);
    expect(mail.received).toHaveLength(4);
  });
});
