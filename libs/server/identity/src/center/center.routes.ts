import {
  checkCenterCode,
  checkPassword,
  checkPhone,
  closeMyAccount,
  getBaseUserInfo,
  sendCenterCode,
  updateBaseUserInfo,
  updatePassword,
  updatePhone,
} from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import { phoneTaken } from '../accounts/accounts';
import type { Parts } from '../parts';
import { hashPassword } from '../secrets/passwords';
import { createProofs } from './proofs';

export function centerRoutes(parts: Parts) {
  const { platform, users, accounts, closing, sessions, smsCodes, attempts, invitations } = parts;
  const proofs = createProofs(parts);

  return [
    route(getBaseUserInfo, ({ viewer }) => accounts.profileOf(viewer.userId)),

    route(
      updateBaseUserInfo,
      async ({ viewer, input, brand }) => {
        await users.update(viewer.userId, input);
        if (input.email) await parts.messaging.askToConfirm(viewer.userId, input.email, brand);
        return accounts.profileOf(viewer.userId);
      },
      ({ viewer }) => accounts.profileOf(viewer.userId),
    ),

    route(sendCenterCode, async ({ viewer, input, client }) => {
      await attempts.spend('smsByUser', viewer.userId);
      return smsCodes.send(await proofs.codeUse(viewer, input.phone), client);
    }),

    route(checkCenterCode, async ({ viewer, input }) =>
      smsCodes.check(await proofs.codeUse(viewer, input.phone), input.smsCode),
    ),

    route(checkPassword, ({ viewer, input }) => proofs.checkPassword(viewer, input.password)),

    route(checkPhone, async ({ viewer, input }) => {
      await attempts.spend('phoneLookUpByUser', viewer.userId);
      return { free: !(await users.withPhone(viewer.brand, input.phone)) };
    }),

    route(updatePhone, async ({ viewer, input }) => {
      const use = await proofs.codeUse(viewer, input.phone);
      await smsCodes.check(use, input.smsCode);
      await proofs.demand(viewer, input);
      await platform.transaction(async () => {
        if (await users.withPhone(viewer.brand, input.phone)) throw phoneTaken();
        await smsCodes.useUp(use);
        await sessions.end(viewer.userId, 'phoneChanged', { exceptId: viewer.sessionId });
        await users.update(viewer.userId, { phone: input.phone, phoneUnconfirmed: 0 });
        await invitations.removePasswordLinks(viewer.userId);
      });
    }),

    route(updatePassword, async ({ viewer, input }) => {
      await proofs.demand(viewer, input);
      const passwordHash = await hashPassword(input.newPassword);
      await accounts.replacePassword(viewer.userId, passwordHash, {
        exceptId: viewer.sessionId,
        keepsKeys: !input.endKeys,
      });
    }),

    route(closeMyAccount, async ({ viewer, input }) => {
      if (viewer.staffRoles.length > 0)
        throw new Refusal('forbidden', '员工账号不能自行注销，请联系管理员');
      await parts.hooks.ownClosing.run(viewer.userId);
      await proofs.demand(viewer, input);
      await closing.closeAccount(viewer.userId);
    }),
  ];
}
