import {
  addMember,
  closeMember,
  disableMember,
  freezeMember,
  resetMemberPassword,
  unfreezeMember,
} from '@tw/contract-office';
import { Refusal, route, type Principal } from '@tw/server-platform';
import type { Parts } from '../parts';

export function memberRoutes({ users, directory, accounts, closing, claimed }: Parts) {
  async function openMember({ brand }: Principal, userId: number) {
    if ((await directory.get(brand, userId)).status === 'closed')
      throw new Refusal('conflict', '该账号已注销');
    return userId;
  }

  const becomes =
    (status: 'active' | 'frozen' | 'disabled') =>
    async ({ viewer, input }: { viewer: Principal; input: { userId: number; reason?: string } }) =>
      accounts.setStatus(await openMember(viewer, input.userId), status, input.reason);

  async function stored({ viewer, input }: { viewer: Principal; input: { userId: number } }) {
    const { phone, status } = await directory.get(viewer.brand, input.userId);
    return { about: phone, status };
  }

  return [
    route(addMember, ({ brand, input: { reclaim, ...user } }) =>
      accounts.createWithPassword({ ...user, brand: brand.id }, async () =>
        claimed(await users.withPhone(brand.id, user.phone), reclaim ? 'reclaim' : undefined),
      ),
    ),
    route(freezeMember, becomes('frozen'), stored),
    route(disableMember, becomes('disabled'), stored),
    route(unfreezeMember, becomes('active'), stored),
    route(
      closeMember,
      async ({ viewer, input }) => closing.closeAccount(await openMember(viewer, input.userId)),
      stored,
    ),
    route(
      resetMemberPassword,
      async ({ viewer, input }) => accounts.resetPassword(await openMember(viewer, input.userId)),
      stored,
    ),
  ];
}
