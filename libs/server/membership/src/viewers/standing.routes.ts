import {
  getMemberPeriodInfo,
  getMemberPermission,
  getUserIsSenior,
  getUserMemberInfo,
  seniorRank,
} from '@tw/contract';
import { route } from '@tw/server-platform';
import type { Periods } from '../periods/periods';
import type { Quotas } from '../quotas/quotas';
import type { Viewers } from './viewers';

interface Dependencies {
  viewers: Viewers;
  periods: Periods;
  quotas: Quotas;
}

export const standingRoutes = ({ viewers, periods, quotas }: Dependencies) => [
  route(getMemberPermission, ({ viewer }) => viewer),
  route(getUserIsSenior, async ({ viewer }) => (await viewers.rankOf(viewer)) >= seniorRank),
  route(getMemberPeriodInfo, ({ viewer }) => periods.of(viewer.accountId)),
  route(getUserMemberInfo, async ({ viewer }) => ({
    levelName: viewer.level.name,
    endTime: viewer.level.endsAt,
    ...(await quotas.usage(viewer)),
  })),
];
