import {
  acceptInvitation,
  bxkcLogin,
  getBaseUserInfo,
  getCompanyAccountList,
  inviteSubAccount,
  isMainAccount,
  listInbox,
  resetPassword,
} from '@tw/contract';
import { addMember } from '@tw/contract-office';
import { viewerWith } from '@tw/server-platform/testing';
import { minuteMs } from '@tw/vocabulary';
import { startIdentity } from '../testing';
import { password, startVisitors, ticketIn } from '../testing/start-visitors';

const phone = '13700000001';
const joining = (url: string) => ({ ticket: ticketIn(url), password, termsVersion: 1 });

/** With no SMS, a main account accepts its own invitation for a stranger's number. */
async function startSquatted() {
  const server = await startIdentity();
  server.useGate({
    viewerOf: async (token, brand) =>
      viewerWith(await server.identity.authenticate(token, brand), { subAccounts: 2 }),
  });
  const main = await server.addUser({ companyName: '青石建设' });
  const { url } = await server.call(inviteSubAccount, { phone, nickName: '小李' }, main);
  return { ...server, main, squatter: await server.call(acceptInvitation, joining(url)) };
}

async function startWithSms() {
  const { env, main, squatter } = await startSquatted();
  const server = await startVisitors({ env });
  const smsCode = await server.codeFor(phone, 'signIn');
  const signIn = (claim?) => server.reply(bxkcLogin, { phone, smsCode, termsVersion: 1, claim });
  return { ...server, main, squatter, smsSignIn: signIn };
}

it("gives the number to its holder by the operator's link, and leaves the company its records", async () => {
  const { identity, call, reply, main, squatter } = await startSquatted();
  const input = joining((await identity.invite('alpha', phone)).url);
  expect(await reply(acceptInvitation, input)).toMatchObject({ data: { invitedBy: '青石建设' } });

  const holder = await call(acceptInvitation, { ...input, claim: 'reclaim' });
  expect(await call(isMainAccount, {}, holder)).toBe(true);
  expect((await reply(getBaseUserInfo, {}, squatter)).code).toBe('10');
  expect(await call(getCompanyAccountList, {}, main)).toMatchObject({
    seatsTaken: 0,
    accounts: [{ nickName: '小李', phone: '', state: 'suspended' }],
  });
  expect((await call(listInbox, {}, main)).items[0].title).toContain('已被机主收回');
});

it('lets staff give it back, and never a number that its holder has confirmed', async () => {
  const { addUser, reply, main } = await startSquatted();
  const support = await addUser({ staffRoles: ['support'] });
  const add = async (input) => (await reply(addMember, input, support)).code;
  const confirmed = await addUser({ mainAccountId: main.userId });
  expect(await add({ phone: confirmed.phone, reclaim: true })).toBe('409');
  expect([await add({ phone }), await add({ phone, reclaim: true })]).toEqual(['409', '200']);
});

it("asks at the holder's first SMS sign-in, which can reclaim it", async () => {
  const { smsSignIn, call, answerTo, squatter } = await startWithSms();
  expect((await smsSignIn()).code).toBe('409');
  expect(await call(isMainAccount, {}, (await smsSignIn('reclaim')).data)).toBe(true);
  expect(await answerTo(squatter)).toBe('10');
});

it('resets its password by SMS only once the holder has kept the sub-account', async () => {
  const { smsSignIn, call, reply, codeFor, clock } = await startWithSms();
  clock.advance(2 * minuteMs);
  const reset = { phone, smsCode: await codeFor(phone, 'reset'), password: 'another one' };
  expect((await reply(resetPassword, reset)).code).toBe('409');
  expect(await call(isMainAccount, {}, (await smsSignIn('keep')).data)).toBe(false);
  expect((await reply(resetPassword, reset)).code).toBe('200');
});
