import { id, instant, mobileNumber } from '@tw/vocabulary';
import { z } from 'zod';
import { call } from '../calls/call';
import { edit } from '../calls/edit';
import { givenPassword, newPassword, nickName, smsCode } from './fields';
import { smsCodeSent } from './sms-sign-in';

const own = { access: 'member', whileSuspended: true } as const;

/** Who the member is: their password, or a code sent to their number where they have none. */
const proof = { password: givenPassword.optional(), proofCode: smsCode.optional() };

export const baseUserInfo = z.object({
  userId: id,
  phone: z.string(),
  nickName: z.string().nullable(),
  email: z.string().nullable(),
  avatarPath: z.string().nullable(),
  hasPassword: z.boolean(),
  createdAt: instant,
});

export type BaseUserInfo = z.output<typeof baseUserInfo>;

export const getBaseUserInfo = call({
  ...own,
  method: 'GET',
  path: '/workbench/api/center/getBaseUserInfo',
  summary: "The member's account settings",
  output: baseUserInfo,
});

export const updateBaseUserInfo = edit({
  ...own,
  method: 'POST',
  path: '/workbench/api/center/updateBaseUserInfo',
  summary: 'Changes the fields that are given; null clears one',
  input: z.object({
    nickName: nickName.nullish(),
    email: z
      .string()
      .trim()
      .max(120, '邮箱地址过长')
      .pipe(z.email('请输入正确的邮箱地址'))
      .nullish(),
  }),
  merges: { labels: { nickName: '昵称' } },
  output: baseUserInfo,
});

export const sendCenterCode = call({
  ...own,
  method: 'GET',
  path: '/workbench/api/center/sendCode',
  summary: "Sends a code to a new number, or to the member's own where none is given",
  input: z.object({ phone: mobileNumber.optional() }),
  output: smsCodeSent,
});

export const checkCenterCode = call({
  ...own,
  method: 'GET',
  path: '/workbench/api/center/checkCode',
  summary: 'Checks such a code without using it up',
  input: z.object({ phone: mobileNumber.optional(), smsCode }),
  headers: { smsCode: 'X-Sms-Code' },
});

export const checkPassword = call({
  ...own,
  method: 'GET',
  path: '/workbench/api/center/checkPassword',
  summary: "Checks the member's password before a change",
  input: z.object({ password: givenPassword }),
  headers: { password: 'X-Password' },
});

export const checkPhone = call({
  ...own,
  method: 'GET',
  path: '/workbench/api/center/checkPhone',
  summary: 'Whether a number is free',
  input: z.object({ phone: mobileNumber }),
  output: z.object({ free: z.boolean() }),
});

export const updatePhone = call({
  ...own,
  method: 'POST',
  path: '/workbench/api/center/updatePhone',
  summary: 'Moves the account to a new number; its other sessions get code 10',
  input: z.object({ ...proof, phone: mobileNumber, smsCode }),
});

export const updatePassword = call({
  ...own,
  method: 'POST',
  path: '/workbench/backend/auth/updatePassword',
  summary: 'Sets a new password; the other sessions get code 20',
  input: z.object({
    ...proof,
    newPassword,
    /** Also ends the API keys and the calendar's address. */
    endKeys: z.boolean().default(false),
  }),
});

export const closeMyAccount = call({
  ...own,
  method: 'POST',
  path: '/workbench/api/center/close',
  summary: 'Closes the account and its sub-accounts, and erases their data',
  input: z.object(proof),
});
