import { acceptInvitation, previewInvitation, sendInvitationCode } from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import type { Parts } from '../parts';
import { addressOf } from '../secrets/attempts';
import { hashPassword } from '../secrets/passwords';

const gone = () => new Refusal('notFound', '邀请链接已使用或已过期，请向邀请人重新索取');

export function invitationRoutes(parts: Parts) {
  const { platform, invitations, accounts, companies, sessions, smsCodes, attempts, terms } = parts;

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
      const { phone, mainAccountId, userId, needsSmsCode } = await open(brand.id, input.ticket);
      const offer = { phone, needsSmsCode, companyName: null };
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
      const passwordHash = await hashPassword(input.password);

      const { phone, nickName, mainAccountId } = invitation;
      return platform.exclusively(`seats.${mainAccountId}`, async () => {
        if (!(await invitations.remove(invitation.id))) throw gone();
        if (invitation.needsSmsCode) await smsCodes.useUp(invitation.codeUse);
        if (invitation.userId) await accounts.replacePassword(invitation.userId, passwordHash);
        const newUser = { brand: brand.id, phone, nickName, mainAccountId };
        const userId = invitation.userId ?? (await accounts.register(newUser, passwordHash));
        await terms.accept(userId, input.termsVersion, context);
        return sessions.signIn(userId, context);
      });
    }),
  ];
}
