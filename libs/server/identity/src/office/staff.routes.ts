import {
  addStaff,
  listStaff,
  removeStaff,
  resetStaffPassword,
  updateStaff,
} from '@tw/contract-office';
import { Refusal, route, type Brand, type Principal } from '@tw/server-platform';
import { profileFor, rolesOf } from '../accounts/profile';
import type { Parts } from '../parts';

export function staffRoutes({ users, accounts, closing, keepAnAdministrator }: Parts) {
  async function colleague({ brand }: Principal, userId: number) {
    if (!(await users.staffOf(brand)).some(({ id }) => id === userId))
      throw new Refusal('notFound', '没有这位员工');
    return userId;
  }

  async function stored({ brand, input }: { brand: Brand; input: { userId: number } }) {
    const user = (await users.staffOf(brand.id)).find(({ id }) => id === input.userId);
    if (!user) return undefined;
    const { phone, nickName } = profileFor(user);
    return { about: phone, nickName, roles: rolesOf(user), active: user.status === 'active' };
  }

  return [
    route(listStaff, async ({ brand }) =>
      (await users.staffOf(brand.id)).map((user) => ({
        ...profileFor(user),
        roles: rolesOf(user),
        active: user.status === 'active',
      })),
    ),

    route(addStaff, ({ brand, input: { roles, ...details } }) =>
      accounts.createWithPassword({ ...details, brand: brand.id, staffRoles: [...new Set(roles)] }),
    ),

    route(
      updateStaff,
      async ({ viewer, input: { userId, nickName, roles, active } }) =>
        keepAnAdministrator(await colleague(viewer, userId), () =>
          users.update(userId, {
            nickName,
            staffRoles: JSON.stringify([...new Set(roles)]),
            status: active ? 'active' : 'disabled',
          }),
        ),
      stored,
    ),

    route(
      resetStaffPassword,
      async ({ viewer, input: { userId } }) => {
        // It would end the session before the new password could be read.
        if (userId === viewer.userId) throw new Refusal('conflict', '请在个人中心修改自己的密码');
        return accounts.resetPassword(await colleague(viewer, userId));
      },
      stored,
    ),

    route(
      removeStaff,
      async ({ viewer, input }) => closing.closeAccount(await colleague(viewer, input.userId)),
      stored,
    ),
  ];
}
