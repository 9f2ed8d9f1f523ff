import { defineJob, handle, type Viewer } from '@tw/server-platform';
import type { Dependencies } from '../dependencies';
import type { Destination } from '../push/pushes.repository';
import type { Tables } from '../subscriptions.migrations';
import type { DigestEntry } from './digest';
import { inboxLetter, outwardLetters } from './letters';
import type { Post } from './post';

/** A message from a lib above that cannot wait for a digest, such as a deadline's reminder. */
export interface Alert {
  title: string;
  lines: string[];
  /** A route of the workbench. */
  path: string;
}

const gatheredJob = defineJob<Destination & { brandId: string }>('subscriptions.deliver-alerts');

// Reminders fall due together, at 08:00 above all.
const gatherMs = 30_000;

/** An alert is in the inbox at once. A recipient of followed projects gets those of a moment as one message. */
export function createAlerts({ platform, messaging, stored }: Dependencies, post: Post) {
  const { clock, jobs } = platform;
  const db = platform.tables<Tables>();

  /** Joins the caller's transaction. */
  async function alert({ userId, brand: brandId, rights }: Viewer, { title, lines, path }: Alert) {
    const entry = { title, path, listPath: null, facts: lines.join('；'), why: '', noticeIds: [] };
    await post.queue(userId, undefined, inboxLetter([entry], path, lines));
    if (!rights.granted.includes('push')) return;

    for (const recipientId of (await stored.recipients.followPlanOf(userId)).recipientIds) {
      const row = { userId, recipientId, entry: JSON.stringify(entry) };
      await db.insertInto('waitingAlerts').values(row).execute();
      await jobs.enqueue(
        gatheredJob,
        { userId, recipientId, brandId },
        { runAt: clock.now() + gatherMs, key: `${gatheredJob.name}:${userId}:${recipientId}` },
      );
    }
  }

  const job = handle(gatheredJob, ({ userId, recipientId, brandId }) =>
    platform.exclusively(`pushes.${userId}`, async () => {
      const rows = await db
        .deleteFrom('waitingAlerts')
        .where('userId', '=', userId)
        .where('recipientId', '=', recipientId)
        .returning(['id', 'entry'])
        .execute();
      const recipient = await stored.recipients.find(userId, recipientId);
      if (rows.length === 0 || recipient?.unsubscribedAt !== null) return;

      const entries = rows
        .sort((a, b) => a.id - b.id)
        .map(({ entry }) => JSON.parse(entry) as DigestEntry);
      const brand = await platform.brands.get(brandId);
      for (const letter of outwardLetters(messaging, recipient, entries, brand, '提醒'))
        await post.queue(userId, recipient, letter);
    }),
  );

  return { alert, job };
}
