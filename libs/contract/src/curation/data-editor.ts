import { z } from 'zod';

/** Who may make the calls that change the data. */
export const dataEditor = { access: 'staff', roles: ['dataEditor'] } as const;

export const statedReason = z
  .string()
  .trim()
  .min(1, '请填写原因')
  .max(500, '原因不能超过 500 个字');
