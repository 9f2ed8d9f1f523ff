import type { UpToMessaging } from '@tw/server-messaging';
import { createHooks } from './accounts/hooks';
import { keepingAnAdministrator } from './accounts/last-administrator';
import { createUsersRepository } from './accounts/users.repository';
import { createCompaniesRepository } from './companies/companies.repository';
import { createInvitations } from './invitations/invitations.repository';
import { createAttempts } from './secrets/attempts';
import { createTickets } from './secrets/tickets.repository';
import { createSessions } from './sessions/sessions';

/** What this lib's services are built on. */
export function createStores({ platform, messaging }: UpToMessaging) {
  const users = createUsersRepository(platform.tables());
  return {
    platform,
    messaging,
    users,
    hooks: createHooks(),
    companies: createCompaniesRepository(platform.tables()),
    sessions: createSessions(platform, users),
    invitations: createInvitations(platform),
    tickets: createTickets(platform.tables(), platform.clock),
    attempts: createAttempts(platform),
    keepAnAdministrator: keepingAnAdministrator(platform, users),
  };
}

export type Stores = ReturnType<typeof createStores>;
