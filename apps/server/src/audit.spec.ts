import * as contract from '@tw/contract-all';
import { z } from 'zod';
import { openInProcess } from './testing/open-in-process';

let product, admin;

beforeAll(async () => {
  product = await openInProcess();
  admin = await product.addUser('13900000001', ['admin']);
});

async function logged(call, input) {
  await admin.call(call, input);
  const [{ detail }] = (await admin.call(contract.listAuditEntries, {})).items;
  return { ...detail, changes: contract.describeChanges(detail.before, detail.after) };
}

it('reads the record of every audited call, but for those whose input is the new record', () => {
  const routes = product.platform.routes();
  const unread = contract
    .callsIn(contract)
    .filter(({ call }) => call.audit && !routes.find((route) => route.call === call).read);
  expect(unread.map(({ name }) => name).sort()).toEqual([
    'addDictDetail',
    'addFalseFriends',
    'addFolder',
    'addKnownSites',
    'addMember',
    'addMenuEntry',
    'addSite',
    'addStaff',
    'addSynonymGroup',
    'eraseContact',
    'uploadDataFile',
  ]);
});

it('names a level, and gives only what changed in it, before and after', async () => {
  const seen = (await admin.call(contract.listLevels, {})).at(-1);
  const rights = { ...seen.rights, subscriptions: 300 };
  expect(await logged(contract.updateLevel, { ...seen, priceFen: 3e6, rights, seen })).toEqual({
    about: '至尊会员',
    id: seen.id,
    before: { priceFen: 2_580_000, rights: { subscriptions: 200 } },
    after: { priceFen: 3_000_000, rights: { subscriptions: 300 } },
    changes: '价格 ¥25,800 → ¥30,000；订阅数量 200 → 300',
  });
});

it('names a menu entry that is removed, and keeps what it held', async () => {
  const draft = { pid: null, hopUrl: null, icon: null, right: null, isNew: false, hidden: false };
  const entry = { ...draft, title: '帮助', path: 'https://example.com/help' };
  const { id } = await admin.call(contract.addMenuEntry, entry);
  expect(await logged(contract.removeMenuEntries, [id])).toMatchObject({
    about: '帮助',
    changes: expect.stringMatching(/^原为：.*地址 https:\/\/example.com\/help/),
  });
});

it('names an account by its masked number, and keeps no password or name', async () => {
  const added = { phone: '13900000002', nickName: '周岚', roles: ['support'] };
  const { userId, password } = await admin.call(contract.addStaff, added);
  const changed = { userId, nickName: '周汀', roles: ['finance'], active: true };
  expect(await logged(contract.updateStaff, changed)).toMatchObject({
    about: '139****0002',
    changes: '角色 客服 → 财务',
  });
  const reset = await admin.call(contract.resetStaffPassword, { userId });

  const log = JSON.stringify(
    await product.platform.audit.list({ brand: 'alpha' }, { offset: 0, limit: 99 }),
  );
  for (const secret of [password, reset.password, added.phone, '周岚', '周汀'])
    expect(log).not.toContain(secret);
});

it("gives a member's status before and after", async () => {
  const { userId } = await product.addUser('13900000003');
  expect(await logged(contract.freezeMember, { userId })).toMatchObject({
    about: '139****0003',
    changes: '状态 正常 → 已冻结',
  });
  expect((await logged(contract.closeMember, { userId, reason: '本人要求' })).changes).toBe(
    '状态 已冻结 → 已注销',
  );
});

it('has a word for each field that an audited call keeps', () => {
  const fields = contract
    .callsIn(contract)
    .filter(({ call }) => call.audit && call.input instanceof z.ZodObject)
    .flatMap(({ call }) => Object.keys(call.input.shape));
  const neverKept = ['person', 'seen'];
  expect(
    contract.distinct(fields.filter((name) => !contract.fieldLabels.has(name))).sort(),
  ).toEqual(neverKept);
});
