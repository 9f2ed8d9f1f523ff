import { acceptInvitation, previewInvitation, sendInvitationCode } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { hashPassword, passwordMatches } from '../secrets/passwords';

const gone = () => new Refusal('notFound', '邀请链接已使用或已过期，请向邀请人重新索取');

export function invitationRoutes(parts: Parts) {
  const { platform, invitations, accounts, companies, sessions, smsCodes, attempts, terms } = parts;
  const { users, claimed } = parts;

  async function open(brand: string, ticket: string) {
    const invitation = await invitations.withTicket(brand, ticket);
    if (!invitation) throw gone();
    return {
      ...invitation,
      codeUse: { brand, phone: invitation.phone, purpose: 'invitation' } as const,
      // The operator vouches for a number. A member could name anyone's, so its holder confirms.
      needsSmsCode: invitation.mainAccountId !== null && smsCodes.available,
    };
  }

  return [
    route(previewInvitation, async ({ brand, input }) => {
      const { phone, mainAccountId, userId, needsSmsCode, atSignIn } = await open(
        brand.id,
        input.ticket,
      );
      const offer = { phone, needsSmsCode, companyName: null };
      if (atSignIn) return { ...offer, kind: 'ownPassword' as const };
      if (mainAccountId === null)
        return { ...offer, kind: userId ? ('newPassword' as const) : ('newAccount' as const) };
      const { name } = await companies.of(mainAccountId);
      return { ...offer, kind: 'subAccount' as const, companyName: name };
    }),

    route(sendInvitationCode, async ({ brand, input, client }) =>
      smsCodes.send((await open(brand.id, input.ticket)).codeUse, client),
    ),

    route(acceptInvitation, async (context) => {
      const { brand, input, client } = context;
      await attempts.spend('signInByAddress', addressOf(client));
      const invitation = await open(brand.id, input.ticket);
      if (invitation.needsSmsCode) await smsCodes.check(invitation.codeUse, input.smsCode);
      const { phone, nickName, mainAccountId, needsSmsCode, atSignIn } = invitation;
      const holder = invitation.userId === null ? undefined : await users.get(invitation.userId);
      if (holder?.passwordIssued && (await passwordMatches(holder.passwordHash, input.password)))
        throw new Refusal('badInput', '新密码不能与初始密码相同');
      const passwordHash = await hashPassword(input.password);

      return platform.exclusively(`seats.${mainAccountId}`, async () => {
        if (!(await invitations.remove(invitation.id))) throw gone();
        if (needsSmsCode) await smsCodes.useUp(invitation.codeUse);
        // Knowing an issued password proves nothing about the number, and is no sign of a break-in.
        const known = atSignIn ? holder : await claimed(holder, input.claim);
        const kept = atSignIn ? ({ exceptKind: 'operator', keepsKeys: true } as const) : {};
        if (known) await accounts.replacePassword(known.id, passwordHash, kept);
        const phoneUnconfirmed = mainAccountId !== null && !needsSmsCode ? 1 : 0;
        const newUser = {
          brand: brand.id,
          phone,
          nickName,
          mainAccountId,
          phoneUnconfirmed,
        } as const;
        const userId = known?.id ?? (await accounts.register(newUser, passwordHash));
        await terms.accept(userId, input.termsVersion, context);
        return sessions.signIn(userId, context);
      });
    }),
  ];
}
