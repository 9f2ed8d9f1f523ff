import { call, noticeSummary, searchWindow } from '@tw/contract';
import { id, instant, page, paging } from '@tw/vocabulary';
import { z } from 'zod';
import { subscriptionType } from './types';

const noticeIdOrZero = z.number().int().nonnegative();

export const subscriptionMatch = noticeSummary.extend({
  unread: z.boolean(),
  /** Why it matched, in a few words each. */
  reasons: z.array(z.string()),
});
export type SubscriptionMatch = z.output<typeof subscriptionMatch>;

export const listSubscriptionMatches = call({
  method: 'GET',
  path: '/workbench/api/subscriptions/{id}/matches',
  summary: 'What a search for the subscription’s query finds, newest first',
  access: 'member',
  input: z
    .object({
      id,
      unreadOnly: z.boolean().default(false),
      /** The first page’s `newestId`, which keeps later pages still while notices arrive. */
      upToId: noticeIdOrZero.optional(),
      ...paging,
    })
    .refine(({ page, size }) => page * size <= searchWindow, '翻页过深，请收紧订阅条件'),
  output: page(subscriptionMatch).extend({ newestId: noticeIdOrZero }),
});

export const markSubscriptionRead = call({
  method: 'PUT',
  path: '/workbench/api/subscriptions/{id}/read',
  summary: 'Mark all matches read, but for those that arrived after `upToId`',
  access: 'member',
  input: z.object({ id, upToId: noticeIdOrZero.optional() }),
});

export const getNewestNoticeId = call({
  method: 'GET',
  path: '/workbench/api/subscription-pulse',
  summary:
    'The id of the last searchable notice: a cheap way to learn that there may be new matches',
  access: 'member',
  output: noticeIdOrZero,
});

const named = z.object({ id, type: subscriptionType, name: z.string() });

export const listTodaysMatches = call({
  method: 'GET',
  path: '/workbench/api/todays-matches',
  summary: 'How many of today’s notices match an active subscription, and the latest matches',
  access: 'member',
  output: page(noticeSummary).extend({
    subscriptions: z.array(named.extend({ today: z.number().int() })),
  }),
});

export const listFollowedChanges = call({
  method: 'GET',
  path: '/workbench/api/followed-changes',
  summary: 'The latest notices of the projects that the member has starred',
  access: 'member',
  output: z.array(noticeSummary),
});

export const noticeVerdict = z.object({
  subscriptions: z.array(
    named.extend({
      matched: z.boolean(),
      conditions: z.array(z.object({ held: z.boolean(), text: z.string() })),
      /** Why a match was not pushed. */
      withheld: z.string().nullable(),
    }),
  ),
  pushes: z.array(
    z.object({
      to: z.string(),
      status: z.enum(['waiting', 'sent', 'failed', 'withheld']),
      /** When it was sent or given up, or when it is due. */
      at: instant,
      reason: z.string().nullable(),
    }),
  ),
});
export type NoticeVerdict = z.output<typeof noticeVerdict>;

export const explainNoticeDelivery = call({
  method: 'GET',
  path: '/workbench/api/notices/{id}/delivery',
  summary: 'The conditions that a notice met or failed in each subscription, and where it was sent',
  access: 'member',
  input: z.object({ id }),
  output: noticeVerdict,
});
