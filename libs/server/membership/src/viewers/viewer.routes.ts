import {
  addPeriodProvince,
  getMemberPeriodInfo,
  getMemberPermission,
  getUserIsSenior,
  getUserMemberInfo,
  seniorRank,
} from '@tw/contract';
import { Refusal, route } from '@tw/server-platform';
import type { Parts } from '../parts';
import type { Quotas } from '../quotas/quotas';
import type { Viewers } from './viewers';

export const viewerRoutes = ({ periods }: Parts, viewers: Viewers, quotas: Quotas) => [
  route(getMemberPermission, ({ viewer }) => viewer),
  route(getUserIsSenior, async ({ viewer }) => (await viewers.rankOf(viewer)) >= seniorRank),
  route(getMemberPeriodInfo, ({ viewer }) => periods.of(viewer.accountId)),
  route(addPeriodProvince, async ({ viewer: { userId, accountId }, input }) => {
    if (userId !== accountId) throw new Refusal('forbidden', '请联系主账号添加省份');
    await periods.addProvince(accountId, input.grantId, input.province);
  }),
  route(getUserMemberInfo, async ({ viewer }) => ({
    levelName: viewer.level.name,
    endTime: viewer.level.endsAt,
    ...(await quotas.usage(viewer)),
  })),
];
