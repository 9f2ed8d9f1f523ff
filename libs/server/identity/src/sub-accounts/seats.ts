import type { SubAccount } from '@tw/contract';
import { actsAs, Refusal, type Platform, type Principal } from '@tw/server-platform';
import { rolesOf } from '../accounts/profile';
import type { User, UsersRepository } from '../accounts/users.repository';

/** The oldest sub-accounts that are not suspended hold the level's seats; the rest wait for one. */
export const seated = (subAccounts: readonly User[], seats: number) =>
  subAccounts.filter(({ suspended }) => !suspended).slice(0, seats);

export function stateOf(user: User, seatHolders: readonly User[]): SubAccount['state'] {
  if (user.status !== 'active') return 'blocked';
  if (user.suspended) return 'suspended';
  return seatHolders.includes(user) ? 'active' : 'noSeat';
}

export function assertMainAccount({ userId, accountId }: Principal) {
  if (userId !== accountId) throw new Refusal('forbidden', '只有主账号可以进行此操作');
}

export const createSeats = ({ audit }: Platform, users: UsersRepository) => ({
  /** A main account, then those of its sub-accounts that hold one of `seats`. */
  seatedUserIds: async (accountId: number, seats: number) => [
    accountId,
    ...seated(await users.subAccountsOf(accountId), seats).map(({ id }) => id),
  ],

  /** Whether this is a sub-account for which a level of `seats` sub-accounts has no room. */
  async lacksSeat({ userId, accountId }: Principal, seats: number) {
    if (userId === accountId) return false;
    return !seated(await users.subAccountsOf(accountId), seats).some(({ id }) => id === userId);
  },

  /**
   * Whose data a reading call shows. A main account may name its sub-accounts, and support staff
   * any member of their brand, which is audited with `subject`.
   */
  async viewedUser(viewer: Principal, userId: number | undefined, subject: string) {
    if (userId === undefined || userId === viewer.userId) return viewer.userId;
    const user = await users.find(userId);
    if (user?.brand === viewer.brand && user.status !== 'closed') {
      if (user.mainAccountId === viewer.userId) return userId;
      if (actsAs(viewer, 'support') && rolesOf(user).length === 0) {
        await audit.record(viewer, 'user.viewed', { userId, subject });
        return userId;
      }
    }
    throw new Refusal('forbidden', '无权查看该账号的数据');
  },
});
