import type { Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import { inboxLetter, outwardLetters } from './letters';
import type { Post } from './post';

/** A message from a lib above that cannot wait for a digest, such as a deadline's reminder. */
export interface Alert {
  title: string;
  lines: string[];
  /** A route of the workbench. */
  path: string;
}

/** Sends to the inbox and to the recipients of followed projects, in the caller's transaction. */
export const createAlerts =
  ({ platform, stored }: Dependencies, post: Post) =>
  async ({ userId, brand: brandId, rights }: Viewer, { title, lines, path }: Alert) => {
    const entry = { title, path, listPath: null, facts: lines.join('；'), why: '', noticeIds: [] };
    await post.queue(userId, undefined, inboxLetter([entry], path, lines));
    if (!rights.granted.includes('push')) return;

    const brand = await platform.brands.get(brandId);
    const { recipientIds } = await stored.recipients.followPlanOf(userId);
    for (const recipient of await stored.recipients.of(userId))
      if (recipientIds.includes(recipient.id) && recipient.unsubscribedAt === null)
        for (const letter of outwardLetters(recipient, [entry], brand, '提醒'))
          await post.queue(userId, recipient, letter);
  };
