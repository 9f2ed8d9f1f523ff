import { plainDigits, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';

const oneLine = /^\P{Cc}*$/u;

export const companyName = z
  .string()
  .trim()
  .min(2, '请填写企业名称')
  .max(60, '企业名称不能超过 60 个字')
  .regex(oneLine, '企业名称不能含有换行或控制字符');

export const nickName = requiredLine('姓名或昵称', 20).regex(
  oneLine,
  '姓名或昵称不能含有换行或控制字符',
);

export const givenPassword = z.string().min(1, '请输入密码').max(64, '密码不能超过 64 位');

export const newPassword = z
  .string()
  .min(8, '密码至少 8 位')
  .max(64, '密码不能超过 64 位')
  .regex(/\D/, '密码不能全是数字')
  .refine((password) => new Set(password).size >= 4, '密码过于简单，请使用更多不同的字符');

export const smsCode = z
  .string()
  .overwrite(plainDigits)
  .regex(/^\d{6}$/, '请输入 6 位短信验证码');

/** A secret that works once: an invitation, an admin ticket or a hop's ticket. */
export const oneTimeTicket = z.string().min(1, '链接不完整').max(100, '链接不完整');

/** What a number's holder says of a sub-account that was made under it without their code. */
export const numberClaim = z.enum(['keep', 'reclaim']);
export type NumberClaim = z.output<typeof numberClaim>;

/** The `data` of the refusal that asks for a `numberClaim`. */
export const numberInUse = z.object({ invitedBy: z.string() });
