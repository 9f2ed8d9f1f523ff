import * as contract from '@tw/contract-all';
import { createHttpClient } from '@tw/server-platform/testing';
import { install } from './testing';

const nameOf = ({ method, path }) => `${method} ${path}`;
const declared = contract.callsIn(contract).map(({ call }) => call);

let product;
/** Every call that is served, so a new one is covered without a line here. */
let calls: contract.Call[], guarded: contract.Call[];
const accounts = {};
const tokens: Record<string, string> = {};

beforeAll(async () => {
  product = await install();
  const wanted = {
    member: ['--brand', 'tender', '--level', '至尊会员'],
    registered: ['--brand', 'tender'],
    admin: ['--brand', 'tender', '--staff', 'admin'],
    staff: ['--brand', 'tender', '--staff', 'support'],
    otherBrand: ['--brand', 'statebid', '--staff', 'admin'],
  };
  for (const [index, [name, options]] of Object.entries(wanted).entries()) {
    accounts[name] = await product.addUser(`1390000000${index}`, ...options);
    tokens[name] = accounts[name].token;
  }
  await product.serve();
  const { paths } = await (await fetch(`${product.origin()}/workbench/openapi.json`)).json();
  calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, { 'x-access': access, 'x-roles': roles, 'x-right': right }]) => ({
        method: method.toUpperCase(),
        path,
        access,
        roles,
        right,
      }),
    ),
  );
  guarded = calls.filter(({ access }) => access !== 'public');
}, 180_000);

/** The calls that do not answer this token with this code. */
async function exceptions(among: contract.Call[], token: string | undefined, code: string) {
  expect(among.length).toBeGreaterThan(0);
  const found = [];
  for (const call of among) {
    const url = product.origin() + call.path.replace(/\{\w+\}/g, '999999');
    const reply = await fetch(url, {
      method: call.method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
    const answered = (await reply.json()).code;
    if (answered !== code) found.push(`${nameOf(call)}: ${answered}`);
  }
  return found;
}

it('serves and describes every call of the contract', () => {
  const served = calls.map(nameOf);
  expect(declared.length).toBeGreaterThan(100);
  expect(declared.map(nameOf).filter((name) => !served.includes(name))).toEqual([]);
});

it('refuses every guarded call with no token', async () => {
  expect(await exceptions(guarded, undefined, '401')).toEqual([]);
});

it("refuses every guarded call with the other brand's token, even its administrator's", async () => {
  expect(await exceptions(guarded, tokens.otherBrand, '401')).toEqual([]);
});

it("refuses every staff call with a member's token", async () => {
  const staffCalls = calls.filter(({ access }) => access === 'staff');
  expect(await exceptions(staffCalls, tokens.member, '403')).toEqual([]);
});

it.each(contract.staffRoles)(
  'gives the role %s its own staff calls, and no others',
  async (role) => {
    const { userId } = accounts.staff;
    const account = { userId, nickName: '员工', roles: [role], active: true };
    await createHttpClient(product.origin()).call(contract.updateStaff, account, {
      token: tokens.admin,
    });

    const staffCalls = declared.filter(({ access }) => access === 'staff');
    const own = staffCalls.filter(({ roles }) => role === 'admin' || roles.includes(role));
    const admitted = await exceptions(staffCalls, tokens.staff, '403');
    expect(admitted.map((line) => line.replace(/: \d+$/, ''))).toEqual(own.map(nameOf));
    expect(admitted.filter((line) => !/: (200|400|404|409)$/.test(line))).toEqual([]);
  },
);

it('names the roles of every staff call, and audits every one that can write', () => {
  const lacking = declared.filter(
    ({ access, roles, method, audit }) =>
      access === 'staff' && (!roles || (method !== 'GET' && audit === undefined)),
  );
  expect(lacking.map(nameOf)).toEqual([]);
});

it('asks a registered user to upgrade for every call that needs a right', async () => {
  const paid = calls.filter(({ right, access }) => right && access !== 'key');
  expect(await exceptions(paid, tokens.registered, '430')).toEqual([]);
});

it('keeps API keys and sessions each to their own calls', async () => {
  const made = await fetch(product.origin() + contract.createApiKey.path, {
    method: 'POST',
    headers: { authorization: `Bearer ${tokens.member}`, 'content-type': 'application/json' },
    body: JSON.stringify({ name: '测试' }),
  });
  const { secret } = (await made.json()).data;
  const byKey = guarded.filter(({ access }) => access === 'key');
  const bySession = guarded.filter(({ access }) => access !== 'key');

  expect(await exceptions(bySession, secret, '401')).toEqual([]);
  expect(await exceptions(byKey, tokens.member, '401')).toEqual([]);
  expect(await exceptions(byKey, secret, '401')).toHaveLength(byKey.length);
  expect(byKey.filter(({ right }) => right !== 'api')).toEqual([]);
});

it('lets only the listed calls do without a session', () => {
  const open = calls.filter(({ access }) => access === 'public').map(nameOf);
  expect(open.sort()).toMatchInlineSnapshot(`
   [
     "GET /",
     "GET /clogout.do",
     "GET /prices",
     "GET /terms",
     "GET /workbench/api/bid-desk/calendar/{token}/bids.ics",
     "GET /workbench/api/mail/confirm/{token}",
     "GET /workbench/api/pictures/{file}",
     "GET /workbench/api/push/unsubscribe/{token}",
     "GET /workbench/api/terms",
     "GET /workbench/backend/auth/captcha",
     "GET /workbench/backend/auth/options",
     "GET /workbench/common/getPhoneConfig",
     "POST /workbench/api/hop",
     "POST /workbench/api/mail/confirm/{token}",
     "POST /workbench/api/pay-notices/alipay",
     "POST /workbench/api/pay-notices/wechat",
     "POST /workbench/api/push/unsubscribe/{token}",
     "POST /workbench/api/push/unsubscribe/{token}/undo",
     "POST /workbench/backend/auth/bxkcLogin",
     "POST /workbench/backend/auth/demo",
     "POST /workbench/backend/auth/guoyiLogin",
     "POST /workbench/backend/auth/invitation",
     "POST /workbench/backend/auth/invitation/accept",
     "POST /workbench/backend/auth/invitation/sms-code",
     "POST /workbench/backend/auth/login",
     "POST /workbench/backend/auth/reset-password",
     "POST /workbench/backend/auth/sms-code",
     "POST /workbench/backend/auth/ticket",
   ]
  `);
});
