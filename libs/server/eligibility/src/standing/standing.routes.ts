import { getStanding, updateStanding } from '@tw/contract-bid-desk';
import { route } from '@tw/server-platform';
import type { Standings } from './standings';

export const standingRoutes = (standings: Standings) => [
  route(getStanding, ({ viewer }) => standings.of(viewer.accountId)),
  route(
    updateStanding,
    ({ viewer, input }) => standings.change(viewer.accountId, input),
    ({ viewer }) => standings.of(viewer.accountId),
  ),
];
