import {
  acceptInvitation,
  addBuyPoint,
  buildMenus,
  confirmTransfer,
  getCaptcha,
  getPhoneConfig,
  getTerms,
  getUserInfo,
  isStaffPath,
  listBrandOrders,
  listDictDetails,
  listFalseFriends,
  listSynonyms,
  paths,
  orderMemberLevel,
  passwordSignIn,
  quoteMemberLevel,
  refundOrder,
} from '@tw/contract';
import * as office from '@tw/contract-office';
import {
  addDictDetail,
  addMember,
  addMenuEntry,
  addStaff,
  addSynonymGroup,
  closeMember,
  disableMember,
  freezeMember,
  getBusinessOverview,
  getMember,
  giveLevel,
  listAuditEntries,
  listFailingJobs,
  listLevels,
  listMembers,
  listMenuAncestors,
  listMenuChildren,
  listStaff,
  listSynonymGroups,
  moveMenuEntry,
  publishTerms,
  removeDictDetail,
  removeMenuEntries,
  removeStaff,
  removeSynonymGroup,
  resetMemberPassword,
  resetStaffPassword,
  restoreMenu,
  retryJob,
  searchMenus,
  takeBackGift,
  unfreezeMember,
  updateBrand,
  updateDictDetail,
  updateLevel,
  updateMenuEntry,
  updateStaff,
  updateSynonymGroup,
} from '@tw/contract-office';
import { createSubscription, listPushLog, listSubscriptions } from '@tw/contract-subscriptions';
import { createDictionaries } from '@tw/server-dictionaries';
import { createMenus } from '@tw/server-menus';
import { defineJob, handle } from '@tw/server-platform';
import { createPortal } from '@tw/server-portal';
import { startSubscriptions } from '@tw/server-subscriptions/testing';
import { createTracking } from '@tw/server-tracking';
import { dayMs } from '@tw/vocabulary';
import { createBackOffice } from '.';

let server, admin, support, foreignAdmin;
beforeAll(async () => {
  server = await startSubscriptions({
    env: {
      TRANSFER_PAYEE: '示例信息有限公司',
      TRANSFER_BANK: '示例银行',
      TRANSFER_ACCOUNT_NO: '6200000000000001',
      HOP_ORIGINS: 'https://partner.example',
    },
  });
  const tracking = createTracking(server);
  await server.mount(tracking, createMenus(server), createDictionaries(server));
  await server.mount(createBackOffice({ ...server, tracking }), createPortal(server));
  admin = await server.addUser({ staffRoles: ['admin'], nickName: '管理员甲' });
  support = await server.addUser({ staffRoles: ['support'] });
  foreignAdmin = await server.addUser({ staffRoles: ['admin'], brand: 'beta' });
});

const ask = (call, input = {}, who = admin) => server.call(call, input, who);
const answer = async (call, input = {}, who = admin) => {
  const { code, message } = await server.reply(call, input, who);
  return `${code} ${message}`;
};
const lastAudited = async () => (await ask(listAuditEntries, { size: 1 })).items[0];

/** With an issued password, which is changed on the way. */
async function signIn(username, password, brand = 'alpha') {
  // Only a demo tells the captcha's answer.
  const demo = jest.replaceProperty(server.platform, 'demo', true);
  const { uuid, demoAnswer: code } = await server.call(getCaptcha, {}, { brand });
  demo.restore();
  const { data } = await server.reply(
    passwordSignIn,
    { username, password, uuid, code },
    { brand },
  );
  const own = { ticket: data.ticket, password: 'my own words', termsVersion: 1 };
  return server.reply(acceptInvitation, own, { brand });
}

describe('the overview', () => {
  it('counts sign-ups, money, renewals and the funnel of its own brand', async () => {
    const enter = (member, buttonName, entranceType?) =>
      ask(
        addBuyPoint,
        { tableFlag: 1, content: { beanFlag: 19, buttonName, entranceType } },
        member,
      );
    const { id: upgradeId, priceFen } = await server.levelNamed('高级会员');
    const order = (member) => ask(orderMemberLevel, { upgradeId, payType: 'bankTransfer' }, member);
    const pay = ({ orderNo }) =>
      ask(confirmTransfer, { orderNo, amountFen: priceFen, reference: orderNo });

    const [payer, refunded, hesitant] = [
      await server.addMember(),
      await server.addMember(),
      await server.addMember(),
    ];
    const trying = await server.addMember({
      level: 'VIP会员',
      days: 10,
      companyName: '示例建设有限公司',
    });
    const foreigner = await server.addMember({ brand: 'beta', level: 'VIP会员', days: 5 });
    for (const visitor of [payer, refunded, hesitant, trying, foreigner, admin])
      await enter(visitor, '招投标查询');
    for (const looker of [payer, payer, refunded, hesitant])
      await enter(looker, '会员升级', 'buildQuery');
    await order(hesitant);
    await pay(await order(payer));
    const { orderNo } = await pay(await order(refunded));
    server.clock.advance(dayMs);
    await ask(refundOrder, { orderNo, amountFen: 10_000, reason: '误购' });

    expect(await ask(getBusinessOverview, { days: 2 })).toMatchObject({
      members: 4,
      paying: 1,
      daily: [
        { day: '2026-03-05', signUps: 4, revenueFen: 596_000 },
        { day: '2026-03-06', signUps: 0, revenueFen: -10_000 },
      ],
      money: { paidFen: 596_000, refundedFen: 10_000, transfersDue: 1, invoicesDue: 0 },
      renewals: {
        total: 1,
        items: [{ phone: trying.phone, companyName: '示例建设有限公司', bought: false }],
      },
      funnel: { visited: 4, sawOffer: 3, ordered: 3, paid: 2 },
      topPages: [{ name: '招投标查询', members: 4 }],
      topLacks: [{ name: 'buildQuery', members: 3 }],
    });
    expect((await ask(getBusinessOverview, { days: 1 })).funnel.visited).toBe(0);

    const found = async (search) => (await ask(listBrandOrders, { search })).items;
    expect(await found(refunded.phone)).toMatchObject([
      { orderNo, buyer: { phone: refunded.phone } },
    ]);
    expect(await found(orderNo.slice(2).toLowerCase())).toMatchObject([{ orderNo }]);
    expect(await found('%')).toEqual([]);
  });

  it('keeps money from support', async () => {
    const { money, daily } = await ask(getBusinessOverview, { days: 2 }, support);
    expect([money, ...daily.map(({ revenueFen }) => revenueFen)]).toEqual([null, null, null]);
  });

  it('lists what is still to set up, until it is', async () => {
    const toSetUp = async () => (await ask(getBusinessOverview)).toSetUp;
    const brand = await ask(getPhoneConfig);
    await ask(updateBrand, { ...brand, phone: '400-000-0000', filingNumber: '' });
    expect(await toSetUp()).toEqual(expect.arrayContaining(['data', 'filingNumber', 'phones']));

    await server.publish({ title: '道路施工招标公告' });
    const changes = {
      phone: '400-123-4567',
      landLine: '020-12345678',
      filingNumber: '示例ICP备1号',
    };
    await ask(updateBrand, { ...brand, ...changes });
    expect(await toSetUp()).toEqual(['sms', 'mail']);
    expect(await ask(getPhoneConfig)).toMatchObject(changes);
    expect(await ask(getPhoneConfig, {}, foreignAdmin)).not.toMatchObject(changes);
  });
});

describe('members', () => {
  it('are made with a password that works until it is reset, and found by any of their names', async () => {
    const details = { phone: '13711110001', nickName: '小林', companyName: '青禾100%建设有限公司' };
    const { userId, password } = await ask(addMember, details, support);
    expect(await answer(addMember, details, support)).toMatch(/^409/);
    for (const search of ['1111000', '+86 137 1111 0001', '小林', '100%'])
      expect((await ask(listMembers, { search }, support)).items).toMatchObject([
        { ...details, levelName: '注册用户' },
      ]);

    const { data: session } = await signIn(details.phone, password);
    const reset = await ask(resetMemberPassword, { userId }, support);
    expect(await answer(getUserInfo, {}, session)).toMatch(/^20 /);
    expect((await signIn(details.phone, reset.password)).code).toBe('200');
  });

  it('are frozen, disabled, let in again and closed', async () => {
    const member = await server.addMember();
    const { userId } = member;
    for (const [call, met] of [
      [freezeMember, /^33 /],
      [disableMember, /^32 .*转售数据/],
      [unfreezeMember, /^200 /],
      [closeMember, /^31 /],
    ]) {
      await ask(call, { userId, reason: '转售数据' }, support);
      expect(await answer(getUserInfo, {}, member)).toMatch(met);
    }
    expect(await answer(unfreezeMember, { userId }, support)).toBe('409 该账号已注销');
    expect((await ask(listMembers, { status: 'closed' })).items).toMatchObject([
      { userId, phone: '' },
    ]);
  });

  it('hold a gift until it is taken back, and never lose what they did not get as one', async () => {
    const member = await server.addMember({ level: '标讯通会员' });
    const { userId } = member;
    const gift = {
      userId,
      levelId: (await server.levelNamed('普通会员')).id,
      days: 7,
      reason: '补偿',
    };
    const tooMany = ['江苏省', '浙江省', '广东省', '湖北省'];
    expect(await answer(giveLevel, { ...gift, provinces: tooMany })).toMatch(/^400 .*3 个省份/);
    await ask(giveLevel, { ...gift, provinces: ['江苏省'] }, support);
    expect(await ask(getUserInfo, {}, member)).toMatchObject({
      level: { name: '普通会员' },
      provinces: ['江苏省'],
    });

    const { gifts, periods } = await ask(getMember, { userId });
    expect([gifts.length, periods.length]).toEqual([1, 2]);
    const other = await server.addMember();
    expect(await answer(takeBackGift, { userId: other.userId, key: gifts[0].key })).toMatch(/^404/);
    await ask(takeBackGift, { userId, key: gifts[0].key });
    expect(await ask(getMember, { userId })).toMatchObject({
      levelName: '标讯通会员',
      gifts: [],
    });
  });

  it("are all that these calls reach: neither staff nor another brand's members", async () => {
    const foreigner = await server.addMember({ brand: 'beta' });
    const input = {
      reason: '测试',
      levelId: (await server.levelNamed('VIP会员')).id,
      days: 1,
      key: 'gift-1',
    };
    const onOneMember = Object.values(office).filter((call) =>
      call?.path?.includes('/members/{userId}'),
    );
    expect(onOneMember).toHaveLength(8);
    for (const call of onOneMember)
      for (const { userId } of [admin, foreigner])
        expect(await answer(call, { ...input, userId }, support)).toBe('404 没有这个会员');
  });

  it('have their deliveries shown to support, with an audit entry, and to no other role', async () => {
    const member = await server.addMember({ level: 'VIP会员' });
    const { userId } = member;
    await ask(
      createSubscription,
      { name: '桥梁', query: { keywords: ['桥梁'] }, push: {} },
      member,
    );
    await server.publish({ title: '桥梁加固招标公告' });
    await server.pass(dayMs);
    server.clock.advance(2 * dayMs);

    expect((await ask(listPushLog, { userId, days: 7 }, support)).total).toBe(1);
    expect((await ask(listPushLog, { userId, days: 1 }, support)).total).toBe(0);
    expect(await lastAudited()).toMatchObject({ action: 'user.viewed', detail: { userId } });
    for (const stranger of [
      await server.addUser({ staffRoles: ['finance'] }),
      await server.addMember(),
    ])
      for (const call of [listPushLog, listSubscriptions])
        expect(await answer(call, { userId }, stranger)).toMatch(/^403/);
  });
});

describe('staff', () => {
  it('get and lose a role at once', async () => {
    const account = { phone: '13711110002', nickName: '小周' };
    const { userId, password } = await ask(addStaff, { ...account, roles: ['finance'] });
    const { data: clerk } = await signIn(account.phone, password);
    expect(await answer(listMembers, {}, clerk)).toMatch(/^403/);
    await ask(updateStaff, { ...account, userId, roles: ['support'], active: true });
    expect(await answer(listMembers, {}, clerk)).toMatch(/^200/);
    expect(await answer(resetStaffPassword, { userId }, foreignAdmin)).toMatch(/^404/);
    await ask(resetStaffPassword, { userId });
    expect(await answer(listMembers, {}, clerk)).toMatch(/^20 /);
    await ask(removeStaff, { userId });
    expect((await ask(listStaff)).map((staff) => staff.userId)).not.toContain(userId);
  });

  it('keep their last administrator, by every way of losing one', async () => {
    const { userId } = admin;
    const same = { userId, nickName: '管理员甲', roles: ['admin'], active: true };
    const last = /^409 这是最后一位管理员/;
    expect(await answer(updateStaff, { ...same, roles: ['support'] })).toMatch(last);
    expect(await answer(updateStaff, { ...same, active: false })).toMatch(last);
    expect(await answer(removeStaff, { userId })).toMatch(last);
    await expect(server.identity.setStatus(userId, 'frozen')).rejects.toThrow('最后一位');
    await expect(server.identity.closeAccount(userId)).rejects.toThrow('最后一位');
    expect(await server.identity.staffWith('admin', 'alpha')).toMatchObject([{ userId }]);
  });

  it('keep one where two administrators demote each other at the same moment', async () => {
    const pair = [foreignAdmin, await server.addUser({ staffRoles: ['admin'], brand: 'beta' })];
    const demoted = { nickName: '乙', roles: ['support'], active: true };
    await Promise.all(
      pair.map((actor, at) =>
        answer(updateStaff, { ...demoted, userId: pair[1 - at].userId }, actor),
      ),
    );
    const left = await server.identity.staffWith('admin', 'beta');
    expect(left).toHaveLength(1);
    foreignAdmin = pair.find(({ userId }) => userId === left[0].userId);
  });

  it('begin with an administrator whose password is shown once', async () => {
    const { platform } = server;
    const greet = async () => platform.greetings(await platform.brands.get('beta'));
    expect(await greet()).toEqual([]);
    await platform.db
      .updateTable('users')
      .set({ status: 'disabled' })
      .where('brand', '=', 'beta')
      .execute();

    const [, password] = /Administrator: 10000000000, password (\S+)/.exec((await greet()).join());
    expect(await greet()).toEqual([]);
    const { data } = await signIn('10000000000', password, 'beta');
    foreignAdmin = { ...data, brand: 'beta' };
    expect(await answer(listStaff, {}, foreignAdmin)).toMatch(/^200/);
    expect(server.logLines.join()).not.toContain(password);
  });
});

describe('levels', () => {
  const edited = async (name, changes, rights = {}) => {
    const level = (await ask(listLevels)).find((candidate) => candidate.name === name);
    return { ...level, ...changes, rights: { ...level.rights, ...rights } };
  };

  it('change what is charged and allowed, in their own brand alone', async () => {
    const member = await server.addMember({ level: 'VIP会员' });
    const level = await edited('VIP会员', { priceFen: 600_050 }, { subscriptions: 31 });
    expect(await answer(updateLevel, level, foreignAdmin)).toMatch(/^404/);
    await ask(updateLevel, level);
    expect((await ask(quoteMemberLevel, { upgradeId: level.id }, member)).amountFen).toBe(600_050);
    expect((await ask(getUserInfo, {}, member)).rights.subscriptions).toBe(31);
  });

  it.each([
    ['普通会员', {}, { subscriptions: 2 }, '普通会员的“订阅数量”不能少于标讯通会员'],
    [
      '普通会员',
      {},
      { granted: ['contacts', 'push'] },
      '标讯通会员有“投标工作台”，普通会员也必须有',
    ],
    ['注册用户', {}, { historyDays: null }, '标讯通会员的“历史公告”不能少于注册用户'],
    ['注册用户', { priceFen: 1 }, {}, '注册用户须免费且不限省份'],
    ['普通会员', { priceFen: 0 }, {}, '付费等级的价格须大于 0'],
    ['普通会员', { name: 'VIP会员' }, {}, '已有同名的等级'],
  ])('refuse %s with %j and %j', async (name, changes, rights, fault) => {
    const before = await ask(listLevels);
    expect(await answer(updateLevel, await edited(name, changes, rights))).toBe(`400 ${fault}`);
    expect(await ask(listLevels)).toEqual(before);
  });
});

describe('the menu', () => {
  const blank = {
    pid: null,
    path: null,
    hopUrl: null,
    icon: null,
    right: null,
    isNew: false,
    hidden: false,
  };
  const named = async (search) => (await ask(searchMenus, { search }))[0];
  const pathsOf = async (who) =>
    (await ask(buildMenus, {}, who))
      .flatMap((branch) => [branch, ...branch.children])
      .flatMap(({ path }) => path ?? []);

  it('takes a group with links, in the order given', async () => {
    const { id: pid } = await ask(addMenuEntry, { ...blank, title: '帮助' });
    const link = (title, path) => ask(addMenuEntry, { ...blank, pid, title, path });
    await link('手册', 'https://help.example/manual');
    const { id } = await link('问答', 'https://help.example/faq');
    await ask(moveMenuEntry, { id, direction: 'up' });

    expect(await ask(listMenuChildren, { pid })).toMatchObject([
      { title: '问答' },
      { title: '手册' },
    ]);
    expect(await ask(listMenuAncestors, [id])).toMatchObject([{ title: '帮助', childCount: 2 }]);
    expect((await pathsOf(await server.addMember())).at(-2)).toBe('https://help.example/faq');
    expect(await answer(removeMenuEntries, [pid], foreignAdmin)).toMatch(/^404/);
    await ask(removeMenuEntries, [pid]);
    expect(await named('help.example')).toBeUndefined();
  });

  it('puts an entry that changes its group last in the new one', async () => {
    const [entry, { pid }] = [await named('经营概览'), await named('我的订单')];
    await ask(updateMenuEntry, { ...entry, pid });
    expect((await ask(listMenuChildren, { pid })).at(-1).title).toBe('经营概览');
    await ask(updateMenuEntry, entry);
  });

  it.each([
    [{ path: 'javascript:alert(1)' }, '地址须以'],
    [{ path: '//other.example' }, '地址须以'],
    [{ path: '/myOrder/index' }, '“我的订单”已使用这个地址'],
    [{ path: null }, '分组之下不能再有分组'],
    [{ hopUrl: 'https://other.example/a' }, 'HOP_ORIGINS'],
    [{ hopUrl: 'https://partner.example/a' }, '操作成功'],
  ])('answers %j with %s', async (changes, message) => {
    expect(await answer(updateMenuEntry, { ...(await named('浏览记录')), ...changes })).toContain(
      message,
    );
  });

  it("keeps the editor's own entry within reach", async () => {
    const editor = await named(paths.officeMenus);
    const [group] = await ask(listMenuAncestors, [editor.id]);
    for (const [call, input] of [
      [removeMenuEntries, [editor.id]],
      [removeMenuEntries, [(await named('我的订单')).id, group.id]],
      [updateMenuEntry, { ...editor, hidden: true }],
      [updateMenuEntry, { ...editor, path: '/elsewhere' }],
      [updateMenuEntry, { ...group, hidden: true }],
    ])
      expect(await answer(call, input)).toMatch(/^409 菜单管理自己的入口/);
    expect(await pathsOf(admin)).toEqual(expect.arrayContaining([editor.path, '/myOrder/index']));
  });

  it('gets its default pages back', async () => {
    const before = await pathsOf(admin);
    await ask(removeMenuEntries, [(await named('我的订单')).id, (await named('订阅监控')).id]);
    expect(await pathsOf(admin)).toHaveLength(before.length - 7);
    await ask(restoreMenu);
    expect((await pathsOf(admin)).sort()).toEqual(before.sort());
  });

  it('shows each role its own pages, and members none', async () => {
    const staffPaths = async (who) => (await pathsOf(who)).filter(isStaffPath).sort();
    expect(await staffPaths(await server.addMember())).toEqual([]);
    expect(await staffPaths(await server.addUser({ staffRoles: ['finance'] }))).toEqual([
      '/office/orders',
      '/office/overview',
    ]);
  });
});

it('edits the amount bands, and refuses one that the filter could not read', async () => {
  const dictName = 'item_amount';
  const bands = async () => (await ask(listDictDetails, { dictName })).items;
  const band = { dictName, label: '20万以下', value: '-20', position: 0 };
  for (const value of ['-', '一百-', '1-2-3'])
    expect(await answer(addDictDetail, { ...band, value })).toMatch(/^400 下限和上限须是/);
  for (const value of ['500-100', '-0'])
    expect(await answer(addDictDetail, { ...band, value })).toBe('400 上限须大于下限');
  expect(await answer(addDictDetail, { ...band, value: '-100' })).toMatch(/^409/);

  const { id } = await ask(addDictDetail, band);
  await ask(updateDictDetail, { ...band, id, label: '小额' });
  const [first, ...others] = await bands();
  expect(first).toMatchObject({ id, label: '小额' });
  for (const other of others) await ask(removeDictDetail, other);
  expect(await answer(removeDictDetail, { id })).toBe('409 请至少保留一项');
});

it('offers members the synonyms that staff edit', async () => {
  const offered = () => ask(listSynonyms, { word: 'bim' });
  const { id } = await ask(addSynonymGroup, { words: ['BIM', '建筑信息模型'] });
  expect(await answer(updateSynonymGroup, { id, words: ['BIM', 'ｂｉｍ'] })).toMatch(/^400/);
  expect(await offered()).toEqual(['建筑信息模型']);
  await ask(updateSynonymGroup, { id, words: ['BIM', '数字建造'] });
  expect((await ask(listSynonymGroups, { search: '数字' })).items).toEqual([
    { id, words: ['BIM', '数字建造'] },
  ]);
  await ask(removeSynonymGroup, { id });
  expect(await offered()).toEqual([]);
});

it('gives members the false friends that staff edit', async () => {
  const of = async (word) => (await ask(listFalseFriends)).find((entry) => entry.word === word);
  expect((await of('市政')).phrases).toContain('市政府');
  const entry = { word: '泵站', phrases: ['泵站路'] };
  const { id } = await ask(office.addFalseFriends, entry);
  expect(await answer(office.addFalseFriends, entry)).toMatch(/^400 已有“泵站”/);
  expect(await answer(office.updateFalseFriends, { id, phrases: ['泵房'] })).toMatch(/^400 .*泵房/);
  await ask(office.updateFalseFriends, { id, phrases: ['泵站村'] });
  expect(await of('泵站')).toEqual({ word: '泵站', phrases: ['泵站村'] });
  await ask(office.removeFalseFriends, { id });
  expect(await of('泵站')).toBeUndefined();
});

it('announces one version of the terms at a time', async () => {
  const terms = { title: '新条款', sections: [{ heading: '总则', paragraphs: ['正文'] }] };
  await ask(publishTerms, terms);
  expect((await ask(getTerms)).upcoming).toMatchObject({ ...terms, version: 2 });
  expect(await answer(publishTerms, terms)).toMatch(/^409 第 2 版将于/);
});

it('lists a failing job, retries it, and discards only one that has given up', async () => {
  const { jobs, db } = server.platform;
  const flaky = defineJob('test.flaky');
  const run = jest.fn().mockRejectedValue(new Error('no answer'));
  jobs.register([handle(flaky, run)]);
  await jobs.enqueue(flaky, null);
  await jobs.runDue([flaky.name]);

  const { items } = await ask(listFailingJobs);
  expect(items).toMatchObject([
    { name: flaky.name, lastError: expect.stringContaining('no answer') },
  ]);
  const [{ id }] = items;
  expect(await jobs.discard(id)).toBeUndefined();
  await ask(retryJob, { id });
  await jobs.runDue([flaky.name]);
  expect(run).toHaveBeenCalledTimes(2);

  await db.updateTable('jobs').set({ failedAt: 1 }).where('id', '=', id).execute();
  await jobs.discard(id);
  expect((await ask(listFailingJobs)).total).toBe(0);
});

it("shows both brands' administrators a failing job, and nothing of the member whom it served", async () => {
  const { jobs } = server.platform;
  const telling = defineJob('test.telling');
  const error =
    'order 20260305123456789012 of 青禾建设（江苏）有限公司, 13711110001, lin.x@example.com: ' +
    'https://robot.example/send?key=k3y answered 502';
  jobs.register([handle(telling, () => Promise.reject(new Error(error)))]);
  await jobs.enqueue(telling, { userId: 7 });
  await jobs.runDue([telling.name]);

  const { items } = await ask(listFailingJobs, {}, foreignAdmin);
  expect(await ask(listFailingJobs)).toMatchObject({ items });
  expect(items[0].lastError).toBe('order … of …, …, …: https://robot.example/… answered 502');
  expect(server.logLines.findLast((line) => line.includes(`"jobId":${items[0].id}`))).toContain(
    error,
  );
});

describe('the audit log', () => {
  it('names who did what, and keeps no phone number, address or password', async () => {
    const { userId } = await ask(addMember, { phone: '13711110003' });
    expect(await lastAudited()).toMatchObject({ actor: { name: '管理员甲' }, action: 'user.add' });
    expect((await lastAudited()).detail).toEqual({ userId, phone: '137****0003' });
    await ask(closeMember, { userId, reason: '应 lin.x@example.com 要求' });
    expect((await lastAudited()).detail).toEqual({
      userId,
      about: '137****0003',
      before: { status: 'active' },
      after: { status: 'closed' },
      reason: '应 l***@example.com 要求',
    });
  });

  it.each([
    [{ person: '欧阳青', phone: '025-8654 3210' }, { phone: '025****3210' }],
    [{ phone: '１３９１２３４５６７８' }, { phone: '139****5678' }],
    [
      { reason: '来电 139 1234 5678、+8613912345678' },
      { reason: '来电 139****5678、+139****5678' },
    ],
  ])('keeps no way to reach a person from %j', async (given, kept) => {
    const { brand } = admin;
    await server.platform.audit.record({ brand, userId: null }, 'contact.erase', given);
    expect((await lastAudited()).detail).toEqual(kept);
  });

  it('leaves out what was refused, and marks what broke half way', async () => {
    const before = await lastAudited();
    expect(await answer(freezeMember, { userId: 999_999 })).toMatch(/^404/);
    expect(await lastAudited()).toEqual(before);

    jest.spyOn(server.platform.brands, 'change').mockRejectedValueOnce(new Error('on purpose'));
    expect(await answer(updateBrand, await ask(getPhoneConfig))).toMatch(/^500/);
    expect(await lastAudited()).toMatchObject({
      action: 'brand.update',
      detail: { unfinished: true },
    });
  });

  it("filters by action and actor, within the viewer's brand", async () => {
    const filter = { action: 'user.add', actorId: support.userId };
    expect((await ask(listAuditEntries, filter)).total).toBe(1);
    expect((await ask(listAuditEntries, filter, foreignAdmin)).total).toBe(0);
  });
});
