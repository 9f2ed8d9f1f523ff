import { Refusal, type Platform } from '@tw/server-platform';
import { rolesOf } from './profile';
import type { User, UsersRepository } from './users.repository';

export const isAdministrator = (user: User) =>
  user.status === 'active' && rolesOf(user).includes('admin');

/** Gives a way to change an account that undoes the change if it takes a brand's last administrator. */
export const keepingAnAdministrator =
  ({ exclusively }: Platform, users: UsersRepository) =>
  async (userId: number, change: () => Promise<unknown>) => {
    const user = await users.get(userId);
    const { brand } = user;
    // A member never becomes staff, so theirs need not wait for the brand's lock.
    if (rolesOf(user).length === 0) return void (await change());
    await exclusively(`administrators.${brand}`, async () => {
      const wasOne = isAdministrator(await users.get(userId));
      await change();
      if (wasOne && !(await users.staffOf(brand)).some(isAdministrator))
        throw new Refusal(
          'conflict',
          '这是最后一位管理员，请先添加另一位管理员',
          'it is the last administrator, so add another first',
        );
    });
  };
