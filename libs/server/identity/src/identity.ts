import type { Messaging } from '@tw/server-messaging';
import type { Platform, ServerModule } from '@tw/server-platform';
import { createAccounts } from './accounts/accounts';
import { createClosing } from './accounts/closing';
import { createUsersRepository } from './accounts/users.repository';
import { createCompaniesRepository } from './companies/companies.repository';
import { identityMigrations } from './identity.migrations';
import { createInvitations } from './invitations/invitations.repository';
import { pictureRemoval } from './pictures/pictures';
import { createSessions } from './sessions/sessions';
import { createSeats } from './sub-accounts/seats';

export function createIdentity({
  platform,
  messaging,
}: {
  platform: Platform;
  messaging: Messaging;
}) {
  const users = createUsersRepository(platform.db);
  const companies = createCompaniesRepository(platform.db);
  const sessions = createSessions(platform, users);
  const invitations = createInvitations(platform);
  const accounts = createAccounts({ platform, users, companies });
  const closing = createClosing({ platform, messaging, users, companies, sessions, invitations });
  const module: ServerModule = {
    migrations: identityMigrations,
    routes: [],
    jobs: [pictureRemoval(platform)],
  };
  return {
    ...module,
    ...accounts,
    ...closing,
    ...createSeats(platform, users),
    authenticate: sessions.authenticate,
    issueToken: sessions.issueToken,
    companyOf: companies.of,
    personalData: accounts.profileOf,
  };
}

export type Identity = ReturnType<typeof createIdentity>;
