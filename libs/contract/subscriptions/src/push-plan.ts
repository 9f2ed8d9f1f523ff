import { id } from '@tw/vocabulary';
import { z } from 'zod';

export const maxPushRecipients = 20;

/** Where and when matches are pushed. */
export const pushPlan = z.object({
  /** The inbox is always served at once. */
  inbox: z.boolean().default(true),
  recipientIds: z.array(id).max(maxPushRecipients).default([]),
  /** The hours, in Shanghai, at which recipients get a digest. With none they are served at once. */
  digestHours: z.array(z.number().int().min(0).max(23)).max(24).default([]),
});
export type PushPlan = z.output<typeof pushPlan>;
