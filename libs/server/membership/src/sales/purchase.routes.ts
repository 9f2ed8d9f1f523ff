import {
  getLevelOrderStatus,
  listMemberLevels,
  orderMemberLevel,
  quoteMemberLevel,
} from '@tw/contract';
import { route } from '@tw/server-platform';
import type { Parts } from '../parts';
import { levelOnSale } from './level-goods';

export const purchaseRoutes = ({ platform, billing, levels, periods }: Parts) => [
  route(listMemberLevels, async ({ viewer }) => ({
    sysMemberlevelList: (await levels.of(viewer.brand)).map(({ name, priceFen, ...level }) => ({
      ...level,
      mlevelname: name,
      annualfees: priceFen,
    })),
    isMock: platform.demo,
    memberships: await periods.of(viewer.accountId),
  })),

  route(quoteMemberLevel, async ({ viewer, input }) => {
    const level = await levelOnSale(levels, viewer.brand, input.upgradeId);
    const span = await periods.preview(viewer.accountId, level);
    return { levelName: level.name, amountFen: level.priceFen, ...span };
  }),

  route(orderMemberLevel, ({ viewer, input: { payType, replaces, ...choice } }) =>
    billing.order(viewer, { kind: 'level', choice, payType }, replaces),
  ),

  route(getLevelOrderStatus, async ({ viewer, input: { orderNo } }) => ({
    ...(await billing.statusOf(viewer, orderNo)),
    levelName: null,
    startTime: null,
    endTime: null,
    ...(await periods.grantedUnder(viewer.accountId, orderNo)),
  })),
];
