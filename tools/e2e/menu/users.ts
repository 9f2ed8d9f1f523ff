import * as calls from '@tw/contract-all';
import { createHttpClient } from '@tw/server-platform/testing';
import { password, type BrandId, type Installation } from '../harness';

export const kindsOfUser = [
  'top level',
  'registered',
  'sub-account',
  'suspended',
  ...calls.staffRoles,
] as const;
type Kind = (typeof kindsOfUser)[number];

/** A brand's users, made through its calls, since the command line takes a second for each. */
export async function openBrand(product: Installation, brand: BrandId) {
  const { call } = createHttpClient(product.origin(brand));
  const { demoAccounts } = await call(calls.getSignInOptions, {});
  const offered = (label: string) =>
    call(calls.demoSignIn, {
      userId: demoAccounts.find((account) => account.label === label)!.userId,
    });
  const [admin, top] = [await offered('管理员'), await offered('至尊会员')];
  const phoneOf = (kind: Kind) => `1370000000${kindsOfUser.indexOf(kind)}`;

  async function subAccount(kind: Kind) {
    const invited = { phone: phoneOf(kind), nickName: '同事' };
    const ticket = (await call(calls.inviteSubAccount, invited, top)).url.split('#')[1];
    const { demoCode: smsCode } = await call(calls.sendInvitationCode, { ticket });
    const { version: termsVersion } = (await call(calls.getTerms, {})).current;
    const session = await call(calls.acceptInvitation, { ticket, password, termsVersion, smsCode });
    const { userId } = (await call(calls.getUserInfo, {}, session)).user;
    await call(calls.suspendSubAccount, { userId, suspended: kind === 'suspended' }, top);
    return session;
  }

  async function staff(role: calls.StaffRole) {
    const account = { phone: phoneOf(role), nickName: '员工', roles: [role] };
    const { phone } = await call(calls.addStaff, account, admin);
    return product.json('user', 'token', phone, '--brand', brand);
  }

  async function sessionOf(kind: Kind) {
    if (kind === 'top level') return top;
    if (kind === 'registered') return offered('注册用户');
    return kind === 'sub-account' || kind === 'suspended' ? subAccount(kind) : staff(kind);
  }

  async function signIn(kind: Kind) {
    const session = await sessionOf(kind);
    if (kind !== 'suspended') await call(calls.skipBoot, {}, session);
    const { user, rights } = await call(calls.getUserInfo, {}, session);
    const entries = (await call(calls.buildMenus, {}, session))
      .flatMap((branch) => [branch, ...branch.children])
      .filter(({ path }) => path !== null);
    return { member: { ...session, brand, phone: user.phone }, granted: rights.granted, entries };
  }

  return { signIn, asTop: (made, input = {}) => call(made, input, top) };
}
