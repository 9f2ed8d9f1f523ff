import { id } from '@tw/vocabulary';
import { z } from 'zod';

export const byUserId = z.object({ userId: id });

/** The password is random, and this reply is the only place where it ever stands. */
export const newCredentials = z.object({ userId: id, phone: z.string(), password: z.string() });

export const accountStatus = z.enum(['active', 'frozen', 'disabled', 'closed']);
