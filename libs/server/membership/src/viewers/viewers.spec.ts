import {
  getMemberPermission,
  getUserIsSenior,
  getUserMemberInfo,
  upgradeMessage,
} from '@tw/contract';
import { dayMs, right } from '@tw/vocabulary';
import { startMembership } from '../testing';
import { rightsIn } from './viewers';

let app: Awaited<ReturnType<typeof startMembership>>;
beforeAll(async () => void (app = await startMembership()));

describe('levels', () => {
  it('gives each brand its own eight, each with all that the one under it has', async () => {
    const [alpha, beta] = await Promise.all(['alpha', 'beta'].map(app.membership.levels));
    expect(alpha?.map(({ priceFen }) => priceFen / 100)).toEqual([
      0, 399, 980, 2980, 5980, 9800, 15_800, 25_800,
    ]);
    expect(new Set([...alpha!, ...beta!].map(({ id }) => id)).size).toBe(16);
    alpha!.slice(1).forEach(({ rights }, below) => {
      expect(rights.granted).toEqual(expect.arrayContaining(alpha![below]!.rights.granted));
    });
    expect([...alpha!.at(-1)!.rights.granted].sort()).toEqual([...right.options].sort());
  });

  it("keeps the operator's changes when the store is opened again", async () => {
    const first = await startMembership();
    await first.platform.db
      .updateTable('levels')
      .set({ priceFen: 1 })
      .where('rank', '=', 1)
      .execute();
    const second = await startMembership({ env: first.env });
    expect((await second.levelNamed('标讯通会员')).priceFen).toBe(1);
  });

  it.each([
    ['注册用户', false],
    ['普通会员', false],
    ['高级会员', true],
    ['至尊会员', true],
  ])('says whether %s is senior', async (level, isSenior) => {
    expect(await app.call(getUserIsSenior, {}, await app.addMember({ level }))).toBe(isSenior);
  });
});

describe('a viewer', () => {
  it("has the registered user's rights outside its provinces, and its own in an unknown one", async () => {
    const member = await app.addMember({ level: '标讯通会员', provinces: ['江苏省'] });
    const hasContacts = (province: string | null) =>
      rightsIn(member.viewer, province).granted.includes('contacts');
    expect(['江苏省', null, '浙江省'].map(hasContacts)).toEqual([true, true, false]);
    expect(await app.call(getMemberPermission, {}, member)).toMatchObject({
      provinces: ['江苏省'],
      rights: { historyDays: 365 },
      baseRights: { historyDays: 90 },
    });
  });

  it('sees everything as staff', async () => {
    const { viewer } = await app.addMember({ staffRoles: ['support'] });
    expect(rightsIn(viewer, '西藏自治区')).toMatchObject({
      historyDays: null,
      fullNoticesPerDay: null,
      granted: right.options,
    });
  });

  it("shares the main account's level, and loses its seat the moment that ends", async () => {
    const main = await app.addMember({ level: 'VIP会员', days: 2 });
    const sub = await app.addMember({ mainAccountId: main.userId });
    app.clock.advance(2 * dayMs - 1);
    expect(await app.call(getUserMemberInfo, {}, sub)).toMatchObject({ levelName: 'VIP会员' });

    app.clock.advance(1);
    expect(await app.call(getUserMemberInfo, {}, main)).toMatchObject({ levelName: '注册用户' });
    expect(await app.reply(getUserMemberInfo, {}, sub)).toMatchObject({ code: '403' });
    expect(await app.membership.viewerOfUser(sub.userId)).toBeUndefined();
  });
});

describe('a refusal', () => {
  it.each([
    ['注册用户', 'contacts', 'contacts', '标讯通会员'],
    ['注册用户', 'marketAnalysis', 'marketAnalysis', 'AI大数据会员'],
    ['注册用户', 'fullNoticesPerDay', 'fullNoticesPerDay', '标讯通会员'],
    ['注册用户', 'exportRowsPerDay', 'exportRowsPerDay', '普通会员'],
    ['普通会员', 'historyDays', 'historyDays', '高级会员'],
    ['标讯通会员', 'contacts', 'provinces', '普通会员'],
    ['普通会员', 'fullNoticesPerDay', 'provinces', '高级会员'],
    ['至尊会员', 'subscriptions', 'subscriptions', undefined],
  ] as const)(
    'tells %s, short of %s, that %s comes with %s',
    async (level, asked, lacking, name) => {
      const { viewer } = await app.addMember({ level, provinces: ['江苏省'] });
      expect(await app.membership.upgradeRefusal(viewer, asked)).toMatchObject({
        code: '430',
        message: upgradeMessage,
        data: { lacking, level: name ? { name } : null },
      });
    },
  );
});
