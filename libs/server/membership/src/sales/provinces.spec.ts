import { addPeriodProvince, getMemberPeriodInfo, listInbox, orderMemberLevel } from '@tw/contract';
import { dayMs } from '@tw/vocabulary';
import { startMembership } from '../testing';

let app: Awaited<ReturnType<typeof startMembership>>;
beforeAll(async () => void (app = await startMembership({ demo: true })));

const [jiangsu, zhejiang, anhui, shanghai] = ['江苏省', '浙江省', '安徽省', '上海市'];

async function buy(member, level: string, provinces: string[], payType = 'mock') {
  const { id: upgradeId } = await app.levelNamed(level);
  return app.reply(orderMemberLevel, { upgradeId, payType, provinces }, member);
}
const viewerOf = async ({ userId }) => (await app.membership.viewerOfUser(userId))!;

describe('an upgrade', () => {
  it('keeps the province that is paid for, and says so where there is no room', async () => {
    const member = await app.addMember({ level: '标讯通会员', provinces: [jiangsu] });
    expect((await buy(member, '普通会员', [zhejiang, anhui, shanghai])).message).toBe(
      '普通会员最多可选 3 个省份，其中包括升级后保留的江苏',
    );
    expect((await buy(member, '普通会员', [zhejiang])).data.description).toBe('1 年 · 江苏、浙江');
    expect((await viewerOf(member)).provinces).toEqual([jiangsu, zhejiang]);
  });

  it('keeps one that was bought while its transfer was on the way', async () => {
    const member = await app.addMember();
    const { data } = await buy(member, '普通会员', [zhejiang, anhui, shanghai], 'bankTransfer');
    await buy(member, '标讯通会员', [jiangsu]);
    await app.billing.finance.confirmTransfer(member, { ...data, reference: 'B1' });
    expect((await viewerOf(member)).provinces).toEqual([jiangsu, zhejiang, anhui, shanghai]);
  });
});

it.each([
  ['注册用户', null, 'contacts', 1, '标讯通会员'],
  ['注册用户', null, 'historyDays', 200, '标讯通会员'],
  ['注册用户', null, 'historyDays', 500, '普通会员'],
  ['注册用户', null, 'historyDays', 2000, '高级会员'],
  ['标讯通会员', [jiangsu], 'contacts', 1, '普通会员'],
  ['普通会员', [jiangsu], 'contacts', 1, 'a province to add'],
  ['普通会员', [jiangsu], 'provinces', 500, 'a province to add'],
  ['普通会员', [jiangsu], 'historyDays', 2000, '高级会员'],
  ['普通会员', [jiangsu, anhui, shanghai], 'fullNoticesPerDay', 1, '高级会员'],
] as const)(
  'opens for %s in %j a 浙江 notice that lacks %s at %i days old with %s',
  async (level, provinces, lacking, age, way) => {
    const { viewer } = await app.addMember(provinces ? { level, provinces: [...provinces] } : {});
    const notice = { province: zhejiang, publishedAt: app.clock.now() - age * dayMs };
    const hint = await app.membership.upgradeHint(viewer, lacking, notice);
    expect([hint.hasFreeSlot ? 'a province to add' : hint.level?.name, hint.province]).toEqual([
      way,
      zhejiang,
    ]);
  },
);

it("adds provinces later, up to the level's number, and only in the member's own period", async () => {
  const member = await app.addMember({ level: '普通会员', provinces: [jiangsu, anhui] });
  const [{ grantId, freeSlots }] = await app.call(getMemberPeriodInfo, {}, member);
  const add = async (province: string, who = member) =>
    (await app.reply(addPeriodProvince, { grantId, province }, who)).code;

  expect(freeSlots).toBe(1);
  expect(await add(zhejiang, await app.addMember({ level: '普通会员' }))).toBe('404');
  expect((await Promise.all([add(zhejiang), add(shanghai)])).sort()).toEqual(['200', '409']);
  expect(await add(jiangsu)).toBe('200');
  expect((await viewerOf(member)).provinces).toHaveLength(3);
});

it("ends a province with its own period, and says so, though another's renewal waits", async () => {
  const member = await app.addMember({ level: '标讯通会员', provinces: [jiangsu], days: 40 });
  await buy(member, '标讯通会员', [jiangsu]);
  await buy(member, '标讯通会员', [zhejiang]);
  expect((await viewerOf(member)).level.endsAt).toBe(app.clock.now() + 405 * dayMs);

  app.clock.advance(400 * dayMs);
  await app.runJobs();
  expect((await app.call(listInbox, {}, member)).items[0]).toMatchObject({
    title: expect.stringContaining('标讯通会员（江苏）将于'),
    body: expect.stringContaining('转为标讯通会员（浙江）'),
  });
});
