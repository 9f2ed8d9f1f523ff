import { fen, instant } from '@tw/vocabulary';
import { z } from 'zod';
import { byOrderNumber, orderNumber, orderView, payType } from '../billing/order';
import { call } from '../calls/call';
import { levelChoice, memberLevel } from './levels';
import { servicePeriod } from './periods';

export const listMemberLevels = call({
  method: 'GET',
  path: '/workbench/api/member/service/member-level/List',
  summary: "The brand's levels from the registered user up, and the account's memberships",
  access: 'member',
  output: z.object({
    sysMemberlevelList: z.array(memberLevel),
    isMock: z.boolean(),
    memberships: z.array(servicePeriod),
  }),
});

export const quoteMemberLevel = call({
  method: 'GET',
  path: '/workbench/api/order/memberUpgrade',
  summary: 'What a level costs, and when it would start and end if it were paid now',
  access: 'member',
  input: levelChoice.pick({ upgradeId: true }),
  output: z.object({ levelName: z.string(), amountFen: fen, startTime: instant, endTime: instant }),
});

export const orderMemberLevel = call({
  method: 'POST',
  path: '/workbench/api/member/service/member-level/member-upgrade',
  summary: 'Orders a level. The order that it replaces is closed, or returned if it has been paid',
  access: 'member',
  input: levelChoice.extend({ payType, replaces: orderNumber.optional() }),
  output: orderView,
});

export const getLevelOrderStatus = call({
  method: 'GET',
  path: '/workbench/api/member/service/member-level/order-status',
  summary: 'An order, with the level and the period that it has granted',
  access: 'member',
  input: byOrderNumber,
  output: orderView.extend({
    levelName: z.string().nullable(),
    startTime: instant.nullable(),
    endTime: instant.nullable(),
  }),
});
