import { startBilling } from '@tw/server-billing/testing';
import type { StartOptions } from '@tw/server-platform/testing';
import { createMembership } from '../membership';

export async function startMembership(options?: StartOptions) {
  const lower = await startBilling(options);
  const { identity, billing, addUser } = lower;
  const membership = await lower.mount(createMembership(lower));
  billing.sell(membership.goods);
  lower.useGate({
    viewerOf: async (token, brand) =>
      membership.viewerOf(await identity.authenticate(token, brand)),
    upgradeRefusal: membership.upgradeRefusal,
  });

  async function levelNamed(name: string, brand = 'alpha') {
    const level = (await membership.levels(brand)).find((candidate) => candidate.name === name);
    if (!level) throw new Error(`There is no level ${name}.`);
    return level;
  }

  type MemberOptions = NonNullable<Parameters<typeof addUser>[0]> & {
    /** A level's name. It holds in every province unless some are listed. */
    level?: string;
    provinces?: string[];
    days?: number;
  };

  /** The result serves as the caller of `call` and `reply`. */
  async function addMember({ level, provinces, days = 365, ...user }: MemberOptions = {}) {
    const added = await addUser(user);
    const { id: levelId, rank } = await levelNamed(level ?? '注册用户', added.brand);
    if (rank > 0) await membership.grant({ accountId: added.userId, levelId, days, provinces });
    return { ...added, viewer: await membership.viewerOf(added.principal) };
  }

  return { ...lower, membership, levelNamed, addMember };
}
