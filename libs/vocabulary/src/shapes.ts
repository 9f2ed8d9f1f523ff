import { z } from 'zod';
import { plainMobile } from './typed-numbers';

export const noInput = z.object({});
export const noOutput = z.null();

/** The output of a call that answers with a file, a redirect or another party's format. */
export const rawOutput = z.never();

export const id = z.number().int().positive();

/** Milliseconds since 1970, UTC. */
export const instant = z.number().int();

/** A calendar day in Shanghai. */
export const day = z.iso.date();

/** Money, in hundredths of a yuan. */
export const fen = z.number().int().nonnegative();

export const mobileNumber = z
  .string()
  .overwrite(plainMobile)
  .regex(/^1[3-9]\d{9}$/, '请输入正确的 11 位手机号');

export const paging = {
  page: z.number().int().min(1).max(100_000).default(1),
  size: z.number().int().min(1).max(100).default(20),
};

export type Paging = Record<keyof typeof paging, number>;

export const page = <Item extends z.ZodType>(item: Item) =>
  z.object({ total: z.number().int(), items: z.array(item) });
