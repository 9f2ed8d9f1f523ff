import { call, companyName, forSupport, levelChoice, nickName, servicePeriod } from '@tw/contract';
import {
  day,
  id,
  instant,
  mobileNumber,
  optionalLine,
  page,
  paging,
  requiredLine,
} from '@tw/vocabulary';
import { z } from 'zod';
import { accountStatus, byUserId, newCredentials } from './fields';

const members = '/workbench/backend/members';

const memberRow = z.object({
  userId: id,
  phone: z.string(),
  nickName: z.string().nullable(),
  companyName: z.string().nullable(),
  mainAccountId: id.nullable(),
  status: accountStatus,
  createdAt: instant,
  lastVisitDay: day.nullable(),
  levelName: z.string(),
  endsAt: instant.nullable(),
});
export type MemberRow = z.output<typeof memberRow>;

export const listMembers = call({
  ...forSupport,
  method: 'GET',
  path: members,
  summary: "The brand's members, newest first; closed accounts only where the status asks",
  input: z.object({
    ...paging,
    /** A part of the phone number, the name or the company's name. */
    search: optionalLine('查找内容', 100).optional(),
    status: accountStatus.optional(),
  }),
  output: page(memberRow),
});

export const getMember = call({
  ...forSupport,
  method: 'GET',
  path: `${members}/{userId}`,
  summary: 'One member, with their periods, gifts and sub-accounts',
  input: byUserId,
  output: memberRow.extend({
    email: z.string().nullable(),
    statusReason: z.string().nullable(),
    periods: z.array(servicePeriod),
    /** Those that still run or wait. */
    gifts: z.array(
      z.object({ key: z.string(), levelName: z.string(), days: z.number(), grantedAt: instant }),
    ),
    subAccounts: z.array(memberRow.pick({ userId: true, phone: true, nickName: true })),
  }),
});

export const addMember = call({
  ...forSupport,
  method: 'POST',
  path: members,
  audit: 'user.add',
  summary: 'Makes an account with a random password',
  input: z.object({
    phone: mobileNumber,
    nickName: nickName.optional(),
    companyName: companyName.optional(),
    /** Takes the number from a sub-account whose holder never confirmed it. */
    reclaim: z.boolean().optional(),
  }),
  output: newCredentials,
});

const onMember = { ...forSupport, method: 'POST', input: byUserId } as const;

export const freezeMember = call({
  ...onMember,
  path: `${members}/{userId}/freeze`,
  audit: 'user.freeze',
  summary: 'Stops an account and its sub-accounts for now',
});

export const disableMember = call({
  ...onMember,
  path: `${members}/{userId}/disable`,
  audit: 'user.disable',
  summary: 'Stops an account, and tells the member why',
  input: byUserId.extend({ reason: requiredLine('停用原因', 100) }),
});

export const unfreezeMember = call({
  ...onMember,
  path: `${members}/{userId}/unfreeze`,
  audit: 'user.unfreeze',
  summary: 'Lets a frozen or disabled account in again',
});

export const closeMember = call({
  ...onMember,
  path: `${members}/{userId}/close`,
  audit: 'user.close',
  summary: 'Closes an account and its sub-accounts, and erases their data',
  input: byUserId.extend({ reason: requiredLine('注销原因', 100) }),
});

export const resetMemberPassword = call({
  ...onMember,
  path: `${members}/{userId}/password`,
  audit: 'user.reset-password',
  summary: 'Gives an account a random password, and ends its sessions',
  output: newCredentials,
});

const dayRange = '天数须为 1 到 3650 的整数';

export const giveLevel = call({
  ...onMember,
  path: `${members}/{userId}/gifts`,
  audit: 'user.grant',
  summary: 'Gives a main account days of a level; with no provinces, they hold everywhere',
  input: byUserId.extend({
    levelId: id,
    days: z.number(dayRange).int(dayRange).min(1, dayRange).max(3650, dayRange),
    provinces: levelChoice.shape.provinces,
    reason: requiredLine('赠送原因', 100),
  }),
});

export const takeBackGift = call({
  ...onMember,
  method: 'DELETE',
  path: `${members}/{userId}/gifts/{key}`,
  audit: 'user.take-back',
  summary: 'Ends what is left of a gift',
  input: byUserId.extend({ key: z.string().max(100) }),
});
