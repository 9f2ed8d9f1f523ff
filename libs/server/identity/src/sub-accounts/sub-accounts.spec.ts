import {
  acceptInvitation,
  getCompanyAccountList,
  getCompanyInfo,
  inviteSubAccount,
  isMainAccount,
  listSwitchableAccounts,
  previewInvitation,
  removeSubAccount,
  sendInvitationCode,
  suspendSubAccount,
  withdrawInvitation,
} from '@tw/contract';
import { dayMs } from '@tw/vocabulary';
import { startIdentity } from '../testing';
import { password, startVisitors, ticketIn } from '../testing/start-visitors';

const colleague = { phone: '13700000001', nickName: '小李' };
const joining = (url: string) => ({ ticket: ticketIn(url), password, termsVersion: 1 });

async function startTeam() {
  const server = await startVisitors();
  const main = await server.addUser({ companyName: '青石建设' });
  const addSub = () => server.addUser({ mainAccountId: main.userId });
  const states = async () =>
    (await server.call(getCompanyAccountList, {}, main)).accounts.map(({ state }) => state);
  return { ...server, main, addSub, states };
}

it('lets a colleague join by a link, once, on proof of the number', async () => {
  const { call, reply, main, sms } = await startTeam();
  const input = joining((await call(inviteSubAccount, colleague, main)).url);
  expect(await call(previewInvitation, input)).toMatchObject({
    kind: 'subAccount',
    companyName: '青石建设',
    needsSmsCode: true,
  });
  expect((await reply(acceptInvitation, input)).code).toBe('400');
  await call(sendInvitationCode, input);
  const session = await call(acceptInvitation, {
    ...input,
    smsCode: sms.lastCodeFor(colleague.phone),
  });

  expect(await call(isMainAccount, {}, session)).toBe(false);
  expect(await call(listSwitchableAccounts, {}, main)).toMatchObject([{ contactName: '小李' }]);
  expect((await reply(previewInvitation, input)).code).toBe('404');
});

it("joins by the operator's link where there is no SMS, and a later link sets a new password", async () => {
  const { call, reply, identity, clock } = await startIdentity();
  const invite = async () => joining((await identity.invite('alpha', colleague.phone)).url);
  const first = await call(acceptInvitation, await invite());
  const again = await invite();
  expect((await reply(previewInvitation, again, { brand: 'beta' })).code).toBe('404');
  expect(await call(previewInvitation, again)).toMatchObject({ kind: 'newPassword' });
  await call(acceptInvitation, again);
  expect((await reply(isMainAccount, {}, first)).code).toBe('20');

  const late = await invite();
  clock.advance(7 * dayMs);
  expect((await reply(acceptInvitation, late)).code).toBe('404');
});

it('gives each seat to one invitation, even at the same moment', async () => {
  const { call, reply, main, addSub } = await startTeam();
  const sub = await addSub();
  expect((await reply(inviteSubAccount, { ...colleague, phone: sub.phone }, main)).code).toBe(
    '409',
  );
  const replies = await Promise.all(
    ['1', '2', '3'].map((last) =>
      reply(inviteSubAccount, { ...colleague, phone: `1370000000${last}` }, main),
    ),
  );
  expect(replies.map(({ code }) => code).sort()).toEqual(['200', '430', '430']);

  for (const { id } of (await call(getCompanyAccountList, {}, main)).invitations)
    await call(withdrawInvitation, { id }, main);
  expect(await call(getCompanyAccountList, {}, main)).toMatchObject({ seats: 2, seatsTaken: 1 });
});

it('keeps the oldest sub-accounts when the level shrinks, until the main account chooses', async () => {
  const { call, reply, main, addSub, level, states } = await startTeam();
  const [older, newer] = [await addSub(), await addSub()];
  level.seats = 1;
  expect(await states()).toEqual(['active', 'noSeat']);
  expect((await reply(getCompanyInfo, {}, newer)).code).toBe('403');

  await call(suspendSubAccount, { userId: older.userId, suspended: true }, main);
  expect(await states()).toEqual(['suspended', 'active']);
  expect((await reply(getCompanyInfo, {}, older)).code).toBe('403');
  expect(
    (await reply(suspendSubAccount, { userId: older.userId, suspended: false }, main)).code,
  ).toBe('430');
});

it('removes a sub-account, which gets 60, for its own main account only', async () => {
  const { reply, main, addSub, addUser, answerTo } = await startTeam();
  const { userId, token } = await addSub();
  const codes = [];
  for (const caller of [await addUser(), await addSub(), main])
    codes.push((await reply(removeSubAccount, { userId }, caller)).code);
  expect([...codes, await answerTo({ token })]).toEqual(['404', '403', '200', '60']);
});

it("shows a user's data to their main account, and to staff with an audit entry", async () => {
  const { identity, platform, main, addSub, addUser } = await startTeam();
  const sub = await addSub();
  const staff = await addUser({ staffRoles: ['support'] });
  for (const { principal } of [sub, main, staff])
    expect(await identity.viewedUser(principal, sub.userId, 'history')).toBe(sub.userId);
  for (const { principal } of [
    await addSub(),
    await addUser(),
    await addUser({ brand: 'beta', staffRoles: ['admin'] }),
  ])
    await expect(identity.viewedUser(principal, sub.userId, 'history')).rejects.toThrow('无权查看');
  await expect(identity.viewedUser(sub.principal, main.userId, 'history')).rejects.toThrow(
    '无权查看',
  );
  expect(await platform.db.selectFrom('auditEntries').selectAll().execute()).toMatchObject([
    { actorId: staff.userId, action: 'user.viewed' },
  ]);
});
