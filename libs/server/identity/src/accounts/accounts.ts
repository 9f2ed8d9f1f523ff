import { actsAs, Refusal } from '@tw/server-platform';
import { plainMobile, shanghaiDay, type StaffRole } from '@tw/vocabulary';
import { hashPassword, randomPassword } from '../secrets/passwords';
import type { SessionChoice } from '../sessions/sessions.repository';
import type { Stores } from '../stores';
import { accountCreated } from './events';
import { principalFor, profileFor } from './profile';
import { refusalFor, type AccountStatus } from './account-status';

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
  passwordIssued?: 0 | 1;
  phoneUnconfirmed?: 0 | 1;
}

interface PasswordChange extends Omit<SessionChoice, 'kind'> {
  /** Staff have seen the new password. */
  isIssued?: boolean;
  keepsKeys?: boolean;
}

export const phoneTaken = () => new Refusal('conflict', '该手机号已被其他账号使用');

export function createAccounts(dependencies: Stores) {
  const {
    platform,
    users,
    companies,
    sessions,
    attempts,
    invitations,
    hooks,
    keepAnAdministrator,
  } = dependencies;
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

  /** Also lifts a lock that wrong passwords have set. Left to itself, it ends every session and key. */
  const replacePassword = (userId: number, passwordHash: string, change: PasswordChange = {}) =>
    transaction(async () => {
      const { isIssued = false, keepsKeys = false, ...keptSessions } = change;
      await sessions.end(userId, 'passwordChanged', keptSessions);
      const { brand, phone } = await users.get(userId);
      await users.update(userId, { passwordHash, passwordIssued: Number(isIssued) });
      await invitations.removePasswordLinks(userId);
      await attempts.forgive('signInByPhone', `${brand}.${phone}`);
      if (!keepsKeys) await hooks.keysEnded.run(userId);
    });

  return {
    register,
    replacePassword,

    createUser: async ({ password, ...user }: NewUser & { password?: string }) =>
      register(user, password ? await hashPassword(password) : null),

    /** `makeRoom` runs in the transaction that registers the number. */
    async createWithPassword(user: NewUser, makeRoom?: () => Promise<unknown>) {
      const password = randomPassword();
      const passwordHash = await hashPassword(password);
      const userId = await transaction(async () => {
        await makeRoom?.();
        return register({ ...user, passwordIssued: 1 }, passwordHash);
      });
      return { userId, phone: user.phone, password };
    },

    async resetPassword(userId: number) {
      const password = randomPassword();
      await replacePassword(userId, await hashPassword(password), { isIssued: true });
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
      const user = await users.withPhone(brand, plainMobile(phone));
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
