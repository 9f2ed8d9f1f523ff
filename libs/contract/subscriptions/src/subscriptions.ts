import { call, edit } from '@tw/contract';
import { boundsInOrder, id, instant, noticeQuery, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';
import { pushPlan } from './push-plan';
import { narrowsNotices, subscriptionType } from './types';

export const subscriptionDraft = z.object({
  name: requiredLine('订阅名称', 40),
  query: noticeQuery
    .refine(narrowsNotices, '请至少设置一个关键词或筛选条件')
    .refine(({ collection }) => collection !== 'approval', '审批项目不支持订阅')
    .refine(({ publishedTo }) => !publishedTo, '订阅面向新公告，不能设置发布截止日期')
    .superRefine(boundsInOrder),
  push: pushPlan.prefault({}),
});
export type SubscriptionDraft = z.output<typeof subscriptionDraft>;

/** `off` is the member's choice; the last two follow from the level, and end when it is renewed. */
export const subscriptionState = z.enum(['active', 'off', 'overLimit', 'locked']);
export type SubscriptionState = z.output<typeof subscriptionState>;

export const subscriptionStateLabels: Record<SubscriptionState, string> = {
  active: '生效中',
  off: '已暂停',
  overLimit: '超出额度',
  locked: '需升级',
};

export const subscription = z.object({
  id,
  type: subscriptionType,
  name: z.string(),
  query: noticeQuery,
  push: pushPlan,
  state: subscriptionState,
  /** Unopened matches since it was last marked read; at first, since shortly before it was made. */
  unread: z.number().int(),
  createdAt: instant,
});
export type Subscription = z.output<typeof subscription>;

export const listSubscriptions = call({
  method: 'GET',
  path: '/workbench/common/getUserMonitor',
  summary: 'All subscriptions by type; staff, or a sub-account’s main account, may name the user',
  access: 'member',
  input: z.object({ userId: id.optional() }),
  output: z.object({
    /** The level's number, less those that others of the member's team have. */
    limit: z.number().int(),
    byType: z.record(subscriptionType, z.array(subscription)),
  }),
});

export const listSubscriptionTypes = call({
  method: 'GET',
  path: '/workbench/common/getMonitorType',
  summary: 'The types of subscription that are open to the member',
  access: 'member',
  output: z.array(z.object({ type: subscriptionType, label: z.string() })),
});

const saved = z.object({ id, type: subscriptionType });

export const createSubscription = call({
  method: 'POST',
  path: '/workbench/api/subscriptions',
  summary: 'Subscribe to a query, from which the type follows',
  access: 'member',
  input: subscriptionDraft,
  output: saved,
});

export const updateSubscription = edit({
  method: 'PUT',
  path: '/workbench/api/subscriptions/{id}',
  summary: 'Replace a subscription’s name, query and push plan',
  access: 'member',
  input: subscriptionDraft.extend({ id }),
  merges: { lists: { recipientIds: String } },
  output: saved,
});

export const switchSubscription = call({
  method: 'PUT',
  path: '/workbench/api/subscriptions/{id}/enabled',
  summary: 'Pause or resume a subscription',
  access: 'member',
  input: z.object({ id, enabled: z.boolean() }),
});

export const shareSubscription = call({
  method: 'POST',
  path: '/workbench/api/subscriptions/{id}/shared',
  summary: 'Put a subscription’s matches in the whole team’s 待筛, or only in the member’s own',
  access: 'member',
  right: 'bidDesk',
  input: z.object({ id, shared: z.boolean() }),
});

export const deleteSubscription = call({
  method: 'DELETE',
  path: '/workbench/api/subscriptions/{id}',
  summary: 'Delete a subscription',
  access: 'member',
  input: z.object({ id }),
});
