import { z } from 'zod';
import { id } from '../core/shapes';

export const byUserId = z.object({ userId: id });

/** The password is random, and this reply is the only place where it ever stands. */
export const newCredentials = z.object({ userId: id, phone: z.string(), password: z.string() });

export const accountStatusLabels = {
  active: '正常',
  frozen: '已冻结',
  disabled: '已停用',
  closed: '已注销',
} as const;

export const accountStatus = z.enum(['active', 'frozen', 'disabled', 'closed']);
