import { call, noticeSummary } from '@tw/contract';
import { noticeQuery } from '@tw/vocabulary';
import { z } from 'zod';

export const previewDays = 30;

const count = z.number().int();
const removal = z.object({ phrase: z.string(), removed: count });

export const subscriptionPreview = z.object({
  /** What a search for the query finds. */
  total: count,
  /** Those of the last 30 days, to which every figure below refers. */
  recent: count,
  /** Over as many of those days as the store covers, which are `days`. */
  perDay: z.number(),
  days: count,
  /** What each excluded word and ignored phrase removes that the others do not. */
  exclusions: z.array(removal),
  /** Phrases that hold a keyword by accident, with what ignoring each would remove. */
  floods: z.array(removal),
  items: z.array(noticeSummary),
});
export type SubscriptionPreview = z.output<typeof subscriptionPreview>;

export const previewSubscription = call({
  method: 'POST',
  path: '/workbench/api/subscription-preview',
  summary: 'What a subscription to this query would have brought lately',
  access: 'member',
  input: z.object({ query: noticeQuery }),
  output: subscriptionPreview,
});
