import { paths } from '@tw/contract';
import { randomBytes } from 'node:crypto';
import {
  maxPushRecipients,
  type PushPlan,
  type PushRecipientDraft,
} from '@tw/contract-subscriptions';
import type { Messaging } from '@tw/server-messaging';
import { Refusal, type Brand, type Viewer } from '@tw/server-platform';
import { hourMs } from '@tw/vocabulary';
import type { Dependencies } from '../dependencies';
import { outwardLetters } from '../messages/letters';
import type { Post } from '../messages/post';
import type { Recipient } from './recipients.repository';

const testLimit = { max: 20, windowMs: hourMs };

const testEntry = {
  title: '这是一条测试消息',
  path: paths.biddingSubscriptions,
  listPath: null,
  facts: '收到它，说明订阅的新公告也能送到这里。',
  why: '',
  noticeIds: [],
};

/** What a member may see of a recipient: a robot's address and secret never come back. */
export const shownRecipient = (
  { push }: Messaging,
  { id, channel, name, address, unsubscribedAt }: Recipient,
) => ({
  id,
  channel,
  name,
  address: push[channel].show(address),
  unsubscribedAt,
});

/** A removed recipient stays in stored plans, where it has no effect. */
export const withoutRemoved = (plan: PushPlan, recipients: readonly Recipient[]): PushPlan => ({
  ...plan,
  recipientIds: recipients.map(({ id }) => id).filter((id) => plan.recipientIds.includes(id)),
});

export function createRecipients({ platform, messaging, stored }: Dependencies, post: Post) {
  async function find({ userId }: Viewer, id: number) {
    const recipient = await stored.recipients.find(userId, id);
    if (!recipient) throw new Refusal('notFound', '这个接收人不存在或已被删除');
    return recipient;
  }

  /** With whether mail to it still waits for its reader's answer. */
  const show = async (recipient: Recipient) => ({
    ...shownRecipient(messaging, recipient),
    unconfirmed:
      messaging.push[recipient.channel].needsConsent &&
      !(await messaging.isConfirmed(recipient.userId, recipient.address)),
  });

  async function add({ userId }: Viewer, draft: PushRecipientDraft, brand: Brand) {
    const channel = messaging.push[draft.channel];
    const fault = channel.check(draft.address);
    if (fault) throw new Refusal('badInput', fault);
    const address = channel.normalise(draft.address);

    return platform.exclusively(`subscriptions.${userId}`, async () => {
      const known = await stored.recipients.of(userId);
      if (known.some((recipient) => recipient.address === address))
        throw new Refusal('conflict', '这个地址已经添加过了');
      if (known.filter(({ unsubscribedAt }) => unsubscribedAt === null).length >= maxPushRecipients)
        throw new Refusal('badInput', `接收人不能超过 ${maxPushRecipients} 个`);
      if (channel.needsConsent) {
        const refused = await messaging.askToConfirm(userId, address, brand);
        if (refused) throw new Refusal('tooMany', refused);
      }
      return stored.recipients.insert({
        ...draft,
        userId,
        address,
        secret: draft.secret || null,
        unsubscribeToken: randomBytes(24).toString('base64url'),
      });
    });
  }

  /** An address that has unsubscribed stays, or adding it anew would undo its owner's choice. */
  async function remove(viewer: Viewer, id: number) {
    const recipient = await find(viewer, id);
    if (recipient.unsubscribedAt !== null)
      throw new Refusal('conflict', '已退订的邮箱不能删除；对方可以通过邮件中的退订链接恢复接收');
    await post.stopSending(recipient, '接收人已删除', () => stored.recipients.remove(id));
  }

  async function test(viewer: Viewer, id: number, brand: Brand) {
    const recipient = await find(viewer, id);
    if (recipient.unsubscribedAt !== null) throw new Refusal('conflict', '这个邮箱已经退订');
    if ((await show(recipient)).unconfirmed)
      return { failure: await messaging.askToConfirm(viewer.userId, recipient.address, brand) };
    await platform.limits.spend(`push-test.${viewer.userId}`, testLimit, '测试消息发送过于频繁');
    for (const letter of outwardLetters(messaging, recipient, [testEntry], brand, '测试消息')) {
      const outcome = await post.sendNow(recipient, letter);
      if (outcome.status !== 'sent') return { failure: outcome.reason };
    }
    return { failure: null };
  }

  return { show, add, remove, test };
}
