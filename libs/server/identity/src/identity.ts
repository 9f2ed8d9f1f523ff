import type { UpToMessaging } from '@tw/server-messaging';
import { every, type Brand } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import { centerRoutes } from './center/center.routes';
import { companyRoutes } from './companies/companies.routes';
import { hopRoutes } from './hop/hop.routes';
import { identityMigrations } from './identity.migrations';
import { invitationRoutes } from './invitations/invitations.routes';
import { addFirstAdministrator } from './office/first-administrator';
import { memberRoutes } from './office/members.routes';
import { staffRoutes } from './office/staff.routes';
import { createParts } from './parts';
import { pictureRoutes } from './pictures/pictures.routes';
import { createAdminTickets } from './sign-in/admin-tickets';
import { signInRoutes } from './sign-in/sign-in.routes';
import { smsSignInRoutes } from './sign-in/sms-sign-in.routes';
import { createSeats } from './sub-accounts/seats';
import { subAccountRoutes } from './sub-accounts/sub-accounts.routes';
import { termsRoutes } from './terms/terms.routes';

export function createIdentity(lower: UpToMessaging) {
  const parts = createParts(lower);
  const { platform, users, accounts, companies, sessions, invitations, tickets, terms } = parts;
  const adminTickets = createAdminTickets(parts);

  async function removeExpired() {
    await tickets.removeExpired();
    await invitations.removeExpired();
    await sessions.removeOld();
  }

  return {
    migrations: identityMigrations,
    routes: [
      ...signInRoutes(parts),
      ...smsSignInRoutes(parts),
      adminTickets.route,
      ...invitationRoutes(parts),
      ...termsRoutes(parts),
      ...centerRoutes(parts),
      ...companyRoutes(parts),
      ...pictureRoutes(parts),
      ...subAccountRoutes(parts),
      ...hopRoutes(parts),
      ...memberRoutes(parts),
      ...staffRoutes(parts),
    ],
    jobs: [terms.announcement, every(5 * minuteMs, 'identity.remove-expired', removeExpired)],
    prepare: terms.seed,
    greeting: (brand: Brand) => addFirstAdministrator(parts, brand),

    ...parts.closing,
    ...createSeats(platform, users),
    beforeOwnClosing: parts.hooks.ownClosing.add,
    whenKeysEnd: parts.hooks.keysEnded.add,
    hasAccounts: users.any,
    createUser: accounts.createUser,
    principalOf: accounts.principalOf,
    staffWith: accounts.staffWith,
    profileOf: accounts.profileOf,
    findProfile: accounts.findProfile,
    directory: parts.directory,
    mayHopTo: parts.mayHopTo,
    findByPhone: accounts.findByPhone,
    setStatus: accounts.setStatus,
    finishGuide: accounts.finishGuide,
    recordVisit: accounts.recordVisit,
    companyOf: companies.of,
    qualifiedAccounts: companies.withQualifications,
    authenticate: sessions.authenticate,
    issueToken: sessions.issueToken,
    issueTicket: adminTickets.issue,
    signOutEverywhere: (userId: number) => sessions.end(userId, 'sessionExpired'),
    termsOf: terms.of,
    publishTerms: terms.publish,
    canSignUp: parts.smsCodes.available,

    /** The operator's link: it makes the account, or gives one that exists a new password. */
    async invite(brand: string, phone: string) {
      const userId = (await users.withPhone(brand, phone))?.id ?? null;
      return invitations.issue({ brand, phone, userId, nickName: null, mainAccountId: null });
    },

    personalData: async (userId: number) => ({
      ...(await accounts.profileOf(userId)),
      company: await companies.of(userId),
      signIns: await sessions.historyOf(userId),
      termsAccepted: await terms.acceptancesOf(userId),
    }),
  };
}

export type Identity = ReturnType<typeof createIdentity>;
export type UpToIdentity = UpToMessaging & { identity: Identity };
