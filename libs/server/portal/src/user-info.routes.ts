import {
  cleanUserInfo,
  getMemberInfo,
  getUserInfo,
  skipBoot,
  type WorkbenchUser,
} from '@tw/contract';
import type { UpToMembership } from '@tw/server-membership';
import { route, type Viewer } from '@tw/server-platform';

function accountFlagOf({ suspended, staffRoles }: Viewer) {
  if (suspended) return 0;
  return staffRoles.length > 0 ? 2 : 1;
}

export function userInfoRoutes({ identity, billing, membership }: UpToMembership) {
  async function describe(viewer: Viewer): Promise<WorkbenchUser> {
    const { userId, accountId, level, staffRoles, rights, provinces } = viewer;
    const { phone, nickName, avatarPath, guideDone } = await identity.profileOf(userId);
    const accountType = accountId === userId ? '10' : '20';
    return {
      user: { userId, phone, nickName, avatarPath, accountType, isBxkc: accountFlagOf(viewer) },
      roles: [level.name, ...staffRoles].map((name) => ({ name })),
      company: await identity.companyOf(accountId),
      isGuide: guideDone ? 1 : 0,
      level: { name: level.name, rank: await membership.rankOf(viewer), endTime: level.endsAt },
      rights,
      provinces,
      ordersStamp: await billing.ordersStampFor(viewer),
    };
  }

  return [
    route(getUserInfo, ({ viewer }) => describe(viewer)),
    // Rights are read from the database at every request, so there is no cache to clear first.
    route(cleanUserInfo, ({ viewer }) => describe(viewer)),
    route(getMemberInfo, async ({ viewer: { userId, level } }) => ({
      memberName: level.name,
      memberEtime: level.endsAt,
      isDayLogin: !(await identity.recordVisit(userId)),
    })),
    route(skipBoot, ({ viewer }) => identity.finishGuide(viewer.userId)),
  ];
}
