import { getStanding, readPaste, updateStanding } from '@tw/contract-bid-desk';
import type { UpToMembership } from '@tw/server-membership';
import { route } from '@tw/server-platform';
import { readPasted } from '../paste/read-pasted';
import type { Standings } from './standings';

export const standingRoutes = ({ membership }: UpToMembership, standings: Standings) => [
  route(readPaste, async ({ viewer, input }) => {
    if (input.list !== 'qualifications' && !viewer.rights.granted.includes('bidDesk'))
      throw await membership.upgradeRefusal(viewer, 'bidDesk');
    return readPasted(input);
  }),
  route(getStanding, ({ viewer }) => standings.of(viewer.accountId)),
  route(
    updateStanding,
    ({ viewer, input }) => standings.change(viewer.accountId, input),
    ({ viewer }) => standings.of(viewer.accountId),
  ),
];
