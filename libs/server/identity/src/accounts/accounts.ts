import { shanghaiDay, type StaffRole } from '@tw/contract';
import { actsAs, Refusal, type Platform } from '@tw/server-platform';
import type { CompaniesRepository } from '../companies/companies.repository';
import type { Invitations } from '../invitations/invitations.repository';
import type { Attempts } from '../secrets/attempts';
import { hashPassword, randomPassword } from '../secrets/passwords';
import type { Sessions } from '../sessions/sessions';
import { accountCreated } from './events';
import type { KeepAnAdministrator } from './last-administrator';
import { principalFor, profileFor } from './profile';
import { refusalFor, type AccountStatus } from './standing';
import type { UsersRepository } from './users.repository';

interface NewUser {
  brand: string;
  phone: string;
  nickName?: string | null;
  email?: string;
  companyName?: string;
  staffRoles?: readonly StaffRole[];
  mainAccountId?: number | null;
  /** In a demo, the sign-in page offers the account under this label. */
  demoLabel?: string;
}

export const phoneTaken = () => new Refusal('conflict', '该手机号已被其他账号使用');

interface Dependencies {
  platform: Platform;
  users: UsersRepository;
  companies: CompaniesRepository;
  sessions: Sessions;
  attempts: Attempts;
  invitations: Invitations;
  keepAnAdministrator: KeepAnAdministrator;
}

export function createAccounts(dependencies: Dependencies) {
  const { platform, users, companies, sessions, attempts, invitations, keepAnAdministrator } =
    dependencies;
  const { clock, jobs, transaction } = platform;

  /** Takes the hash, since hashing is too slow for the transaction that this may join. */
  const register = (user: NewUser, passwordHash: string | null) =>
    transaction(async () => {
      const { companyName, staffRoles = [], mainAccountId = null, ...details } = user;
      const added = await users.insert({
        ...details,
        mainAccountId,
        passwordHash,
        staffRoles: JSON.stringify(staffRoles),
        createdAt: clock.now(),
      });
      if (!added) throw phoneTaken();
      if (companyName) await companies.save(added.id, { name: companyName });
      await jobs.emit(accountCreated, { userId: added.id, brand: user.brand });
      return added.id;
    });

  /** Ends every session but `keptSessionId`, and lifts a lock that wrong passwords have set. */
  const replacePassword = (userId: number, passwordHash: string, keptSessionId?: number | null) =>
    transaction(async () => {
      await sessions.end(userId, 'passwordChanged', { exceptId: keptSessionId });
      const { brand, phone } = await users.get(userId);
      await users.update(userId, { passwordHash });
      await invitations.removePasswordLinks(userId);
      await attempts.forgive('signInByPhone', `${brand}.${phone}`);
    });

  return {
    register,
    replacePassword,

    createUser: async ({ password, ...user }: NewUser & { password?: string }) =>
      register(user, password ? await hashPassword(password) : null),

    async createWithPassword(user: NewUser) {
      const password = randomPassword();
      const userId = await register(user, await hashPassword(password));
      return { userId, phone: user.phone, password };
    },

    async resetPassword(userId: number) {
      const password = randomPassword();
      await replacePassword(userId, await hashPassword(password));
      return { userId, phone: profileFor(await users.get(userId)).phone, password };
    },

    /** Nothing where the account is unknown or cannot be used, so that jobs pass it over. */
    async principalOf(userId: number) {
      const user = await users.find(userId);
      return user && !refusalFor(user) ? principalFor(user, null) : undefined;
    },

    /** The usable staff who may act in this role, administrators included, of one brand or of all. */
    async staffWith(role: StaffRole, brand?: string) {
      const staff = await Promise.all((brand ? [brand] : platform.brands.ids).map(users.staffOf));
      return staff
        .flat()
        .filter((user) => !refusalFor(user))
        .map((user) => principalFor(user, null))
        .filter((principal) => actsAs(principal, role));
    },

    profileOf: async (userId: number) => profileFor(await users.get(userId)),

    /** Nothing once a demo's accounts have been cleared, which alone removes a row. */
    async findProfile(userId: number) {
      const user = await users.find(userId);
      return user && profileFor(user);
    },

    async findByPhone(brand: string, phone: string) {
      const user = await users.withPhone(brand, phone);
      return user && profileFor(user);
    },

    setStatus: (userId: number, status: Exclude<AccountStatus, 'closed'>, reason?: string) =>
      keepAnAdministrator(userId, () =>
        users.update(userId, { status, statusReason: reason ?? null }),
      ),

    finishGuide: (userId: number) => users.update(userId, { guideDone: 1 }),

    /** True on the first visit of a day in Shanghai. */
    recordVisit: (userId: number) => users.moveVisitDay(userId, shanghaiDay(clock.now())),
  };
}
