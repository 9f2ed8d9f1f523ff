import type { Brand, Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import type { Recipient } from '../recipients/recipients.repository';
import type { Letter } from './letters';
import { linkTo, mailOf } from './mail';
import type { Post } from './post';

/** A message from a lib above that cannot wait for a digest, such as a deadline's reminder. */
export interface Alert {
  title: string;
  lines: string[];
  /** A route of the workbench. */
  path: string;
}

function letterOf({ title, lines, path }: Alert, brand: Brand, recipient?: Recipient): Letter {
  const facts = lines.join('；');
  const digest = {
    title,
    entries: [{ title, path, listPath: null, facts, why: '', noticeIds: [] }],
  };
  if (!recipient)
    return { ...digest, content: { channel: 'inbox', title, body: lines.join('\n'), link: path } };

  const { channel, address, secret, unsubscribeToken } = recipient;
  if (channel === 'mail') {
    const mail = mailOf(digest, brand, unsubscribeToken);
    return { ...digest, content: { channel, to: address, fromName: brand.name, ...mail } };
  }
  const entries = [{ text: title, url: linkTo(brand, path), detail: facts }];
  return {
    ...digest,
    content: {
      channel: 'robot',
      address: { service: channel, url: address, secret: secret ?? undefined },
      message: { title: `${brand.name}：提醒`, entries },
    },
  };
}

/** Sends to the inbox and to the recipients of followed projects, in the caller's transaction. */
export const createAlerts =
  ({ platform, stored }: Dependencies, post: Post) =>
  async ({ userId, brand: brandId, rights }: Viewer, alert: Alert) => {
    const brand = await platform.brands.get(brandId);
    await post.queue(userId, undefined, letterOf(alert, brand));
    if (!rights.granted.includes('push')) return;

    const { recipientIds } = await stored.recipients.followPlanOf(userId);
    for (const recipient of await stored.recipients.of(userId))
      if (recipientIds.includes(recipient.id) && recipient.unsubscribedAt === null)
        await post.queue(userId, recipient, letterOf(alert, brand, recipient));
  };
