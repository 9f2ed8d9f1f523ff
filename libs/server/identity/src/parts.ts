import type { Messaging } from '@tw/server-messaging';
import type { Platform } from '@tw/server-platform';
import { createAccounts } from './accounts/accounts';
import { createClosing } from './accounts/closing';
import { createHooks } from './accounts/hooks';
import { keepingAnAdministrator } from './accounts/last-administrator';
import { createUsersRepository } from './accounts/users.repository';
import { createCompaniesRepository } from './companies/companies.repository';
import { readHopTargets } from './hop/hop-targets';
import { createInvitations } from './invitations/invitations.repository';
import { createDirectory } from './office/directory';
import { createAttempts } from './secrets/attempts';
import { createCaptchas } from './secrets/captchas';
import { createSmsCodes } from './secrets/sms-codes';
import { createTickets } from './secrets/tickets.repository';
import { createSessions } from './sessions/sessions';
import { createReclaiming } from './sub-accounts/reclaiming';
import { createTerms } from './terms/terms';

/** The services that this lib's routes share. */
export function createParts(platform: Platform, messaging: Messaging) {
  const users = createUsersRepository(platform.tables());
  const stores = {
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
  return {
    ...stores,
    accounts: createAccounts(stores),
    closing: createClosing(stores),
    claimed: createReclaiming(stores),
    captchas: createCaptchas(stores.tickets),
    smsCodes: createSmsCodes(stores),
    terms: createTerms(stores),
    directory: createDirectory(platform.tables()),
    mayHopTo: readHopTargets(platform.env),
  };
}

export type Parts = ReturnType<typeof createParts>;
