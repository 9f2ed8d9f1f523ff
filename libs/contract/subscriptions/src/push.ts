import { call, edit, pushChannel, pushChannels } from '@tw/contract';
import { id, instant, page, paging, rawOutput, requiredLine } from '@tw/vocabulary';
import { z } from 'zod';
import { pushPlan } from './push-plan';

const name = requiredLine('名称', 30);

export const pushRecipient = z.object({
  id,
  channel: pushChannel,
  name: z.string(),
  /** An e-mail address, or the last characters of a robot’s. */
  address: z.string(),
  unsubscribedAt: instant.nullable(),
  /** An e-mail address gets nothing until its reader has agreed. */
  unconfirmed: z.boolean(),
});
export type PushRecipient = z.output<typeof pushRecipient>;

export const getPushSettings = call({
  method: 'GET',
  path: '/workbench/api/push/settings',
  summary: 'The member’s recipients, and the push plan of followed projects',
  access: 'member',
  output: z.object({
    recipients: z.array(pushRecipient),
    followPlan: pushPlan,
    mailAvailable: z.boolean(),
  }),
});

export const saveFollowPlan = edit({
  method: 'PUT',
  path: '/workbench/api/push/follow-plan',
  summary: 'Choose where and when the notices of followed projects are pushed',
  access: 'member',
  right: 'push',
  input: pushPlan,
  merges: { lists: { recipientIds: String } },
});

export const pushRecipientDraft = z
  .object({
    channel: pushChannel,
    name,
    address: z.string().trim().min(1, '请填写地址').max(254, '地址不能超过 254 个字符'),
    /** For a channel that signs its messages. */
    secret: z.string().trim().max(200, '密钥不能超过 200 个字符').optional(),
  })
  .superRefine(({ channel, address }, context) => {
    const fault = pushChannels[channel].target.address.safeParse(address).error?.issues[0];
    if (fault) context.addIssue({ code: 'custom', path: ['address'], message: fault.message });
  });
export type PushRecipientDraft = z.output<typeof pushRecipientDraft>;

export const addPushRecipient = call({
  method: 'POST',
  path: '/workbench/api/push/recipients',
  summary: 'Add an e-mail address or a group robot',
  access: 'member',
  right: 'push',
  input: pushRecipientDraft,
  output: pushRecipient,
});

export const removePushRecipient = call({
  method: 'DELETE',
  path: '/workbench/api/push/recipients/{id}',
  summary: 'Remove a recipient from the account and from every push plan',
  access: 'member',
  input: z.object({ id }),
});

export const testPushRecipient = call({
  method: 'POST',
  path: '/workbench/api/push/recipients/{id}/test',
  summary: 'Send a test message at once, or ask an unconfirmed address again',
  access: 'member',
  right: 'push',
  input: z.object({ id }),
  output: z.object({ failure: z.string().nullable() }),
});

export const pushLogEntry = z.object({
  id,
  to: z.string(),
  title: z.string(),
  notices: z.number().int(),
  createdAt: instant,
  status: z.enum(['waiting', 'sent', 'failed']),
  attempts: z.number().int(),
  sentAt: instant.nullable(),
  reason: z.string().nullable(),
});
export type PushLogEntry = z.output<typeof pushLogEntry>;

export const listPushLog = call({
  method: 'GET',
  path: '/workbench/api/push/log',
  summary: 'The messages pushed for the member, latest first; staff may name the user',
  access: 'member',
  input: z.object({
    ...paging,
    userId: id.optional(),
    /** Only those of so many days, today included. */
    days: z.number().int().min(1).max(3650).optional(),
  }),
  output: page(pushLogEntry),
});

const unsubscribing = {
  path: '/workbench/api/push/unsubscribe/{token}',
  access: 'public',
  input: z.object({ token: z.string().max(100) }),
  output: rawOutput,
} as const;

export const showUnsubscribePage = call({
  ...unsubscribing,
  method: 'GET',
  summary:
    'The page behind an e-mail’s unsubscribe link; it changes nothing, since scanners open it',
});

export const unsubscribeMail = call({
  ...unsubscribing,
  method: 'POST',
  rawBody: true,
  summary: 'Stop the mail to an address, from that page or by a mail client’s one click (RFC 8058)',
});

export const resubscribeMail = call({
  ...unsubscribing,
  method: 'POST',
  path: `${unsubscribing.path}/undo`,
  rawBody: true,
  summary: 'Start the mail to an address again, which only the holder of its link can do',
});
