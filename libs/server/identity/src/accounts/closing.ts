import type { Tables } from '../identity.migrations';
import type { EndReason } from '../sessions/session-ends';
import type { Stores } from '../stores';
import { accountClosed } from './events';

const erased = {
  phone: null,
  passwordHash: null,
  nickName: null,
  email: null,
  avatarFile: null,
  statusReason: null,
  demoLabel: null,
  lastVisitDay: null,
};

export function createClosing(dependencies: Stores) {
  const { platform, messaging, users, companies, sessions, invitations, keepAnAdministrator } =
    dependencies;
  const { jobs, transaction } = platform;
  const db = platform.tables<Tables>();

  /** The row stays, with nothing personal in it, since orders and the audit log name its id. */
  function close(userId: number, reason: EndReason = 'accountClosed'): Promise<void> {
    return platform.exclusively(`seats.${userId}`, async () => {
      const { brand, avatarFile } = await users.get(userId);
      for (const { id } of await users.subAccountsOf(userId))
        await close(id, 'mainAccountUnusable');

      await sessions.end(userId, reason);
      await platform.discardFile(avatarFile);
      await platform.discardFile(await companies.logoFileOf(userId));
      await users.update(userId, { ...erased, status: 'closed' });
      await companies.remove(userId);
      await invitations.removeConcerning(userId);
      await sessions.forgetAddresses(userId);
      await db.deleteFrom('termsAcceptances').where('userId', '=', userId).execute();
      await messaging.erase(userId);
      await jobs.emit(accountClosed, { userId, brand });
    });
  }

  /** Closes every account, so that the libs above erase theirs, and then leaves no row behind. */
  const eraseAllAccounts = () =>
    transaction(async () => {
      for (const brand of platform.brands.ids)
        for (const { id, mainAccountId } of await users.ofBrand(brand))
          if (mainAccountId === null) await close(id);
      for (const table of ['sessions', 'tickets', 'invitations', 'users'] as const)
        await db.deleteFrom(table).execute();
      await messaging.erase(null);
    });

  const closeAccount = (userId: number, reason?: EndReason) =>
    keepAnAdministrator(userId, () => close(userId, reason));

  return { closeAccount, eraseAllAccounts };
}
