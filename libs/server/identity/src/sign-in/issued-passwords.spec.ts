import { acceptInvitation, previewInvitation, resetPassword, updatePassword } from '@tw/contract';
import { addMember, freezeMember, resetMemberPassword } from '@tw/contract-office';
import { password, startVisitors, ticketIn } from '../testing/start-visitors';

const phone = '13700000001';
let server: Awaited<ReturnType<typeof startVisitors>>, support;
const keysEndedFor: number[] = [];

beforeAll(async () => {
  server = await startVisitors();
  server.identity.whenKeysEnd(async (userId) => keysEndedFor.push(userId));
  support = await server.addUser({ staffRoles: ['support'] });
});

it('gives no session for an issued password until it is changed, and leaves tokens alone', async () => {
  const { call, reply, signIn, answerTo, identity } = server;
  const issued = await call(addMember, { phone }, support);
  const token = { token: await identity.issueToken(issued.userId) };
  expect(await answerTo(token)).toBe('200');

  const { code, data } = await signIn(phone, issued.password);
  expect([code, Object.keys(data)]).toEqual(['403', ['ticket']]);
  expect((await call(previewInvitation, data)).kind).toBe('ownPassword');
  const choose = (own: string) =>
    reply(acceptInvitation, { ...data, password: own, termsVersion: 1 });
  expect((await choose(issued.password)).message).toBe('新密码不能与初始密码相同');

  expect(await answerTo((await choose(password)).data)).toBe('200');
  expect([await answerTo(token), keysEndedFor]).toEqual(['200', []]);
  expect((await signIn(phone, issued.password)).code).toBe('400');
  expect((await signIn(phone)).code).toBe('200');
});

it('asks again after staff reset it, unless the account is frozen', async () => {
  const member = await server.addUser({ password });
  const issued = await server.call(resetMemberPassword, member, support);
  expect((await server.signIn(member.phone, issued.password)).code).toBe('403');
  await server.call(freezeMember, member, support);
  expect((await server.signIn(member.phone, issued.password)).code).toBe('33');
});

const change = { password, newPassword: 'another one' };
it.each([
  ['a reset by staff', true, (member) => server.call(resetMemberPassword, member, support)],
  [
    'a reset by SMS',
    true,
    async ({ phone }) =>
      server.call(resetPassword, {
        phone,
        password,
        smsCode: await server.codeFor(phone, 'reset'),
      }),
  ],
  [
    "the operator's link",
    true,
    async ({ phone }) => {
      const ticket = ticketIn((await server.identity.invite('alpha', phone)).url);
      await server.call(acceptInvitation, { ticket, password, termsVersion: 1 });
    },
  ],
  ['a change', false, (member) => server.call(updatePassword, change, member)],
  [
    'a change that asks for it',
    true,
    (member) => server.call(updatePassword, { ...change, endKeys: true }, member),
  ],
])('%s ends keys: %s', async (_, ends, act) => {
  const member = await server.addUser({ password });
  await act(member);
  expect(keysEndedFor.includes(member.userId)).toBe(ends);
});
