import { id, instant, rights } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';

export const workbenchUser = z.object({
  user: z.object({
    userId: id,
    phone: z.string(),
    nickName: z.string().nullable(),
    avatarPath: z.string().nullable(),
    /** 1 is a member, 2 staff, 0 a suspended sub-account. */
    isBxkc: z.literal([0, 1, 2]),
    /** 10 is a main account, 20 a sub-account. */
    accountType: z.enum(['10', '20']),
  }),
  /** The level's name first, then any staff roles. */
  roles: z.array(z.object({ name: z.string() })),
  company: z.object({ name: z.string().nullable(), logo: z.string().nullable() }),
  /** 0 until the first-time guide is finished or skipped. */
  isGuide: z.literal([0, 1]),
  /** Rank 0 is the registered user, which never ends. */
  level: z.object({ name: z.string(), rank: z.number().int(), endTime: instant.nullable() }),
  rights,
  /** The provinces that the level covers; null for all. */
  provinces: z.array(z.string()).nullable(),
  /** Changes when an order is paid, granted, refunded or invoiced, so that an open window can tell. */
  ordersStamp: z.string(),
});

export type WorkbenchUser = z.output<typeof workbenchUser>;

export const getUserInfo = call({
  method: 'GET',
  path: '/workbench/backend/auth/info',
  summary: 'Who is signed in, with their level and rights',
  access: 'member',
  whileSuspended: true,
  output: workbenchUser,
});

export const cleanUserInfo = call({
  ...getUserInfo,
  path: '/workbench/backend/auth/cleanUserInfo',
  summary: "Reads the member's rights again, after a payment",
});

export const getMemberInfo = call({
  method: 'GET',
  path: '/workbench/common/getMemberInfo',
  summary:
    "The level's name and end, and whether the member has been here today; records the visit",
  access: 'member',
  whileSuspended: true,
  output: z.object({
    memberName: z.string(),
    memberEtime: instant.nullable(),
    /** False on the first call of a day in Shanghai. */
    isDayLogin: z.boolean(),
  }),
});

export const skipBoot = call({
  method: 'GET',
  path: '/workbench/common/skipBoot',
  summary: 'Records that the first-time guide was finished or skipped',
  access: 'member',
});
