import { isDeepStrictEqual } from 'node:util';
import type { PushPlan } from '@tw/contract-subscriptions';
import type { Dependencies } from '../dependencies';
import { scheduleDelivery } from './delivery-job';
import { nextPushTime } from './schedule';

interface PlanChange {
  userId: number;
  subscriptionId: number;
  before: PushPlan;
  after: PushPlan;
}

/** Gives a waiting digest the plan's new hour and recipients. Those left out are dropped on delivery. */
export async function replan({ platform, stored }: Dependencies, change: PlanChange) {
  const { userId, subscriptionId, before, after } = change;
  if (isDeepStrictEqual(before, after)) return;

  await platform.exclusively(`pushes.${userId}`, async () => {
    const now = platform.clock.now();
    const waiting = await stored.pushes.dueAfter(userId, subscriptionId, now);
    if (waiting.length === 0) return;

    const dueAt = nextPushTime(after.digestHours, now);
    await stored.pushes.setDueAt(waiting, dueAt);
    await stored.pushes.add(
      waiting.flatMap(({ noticeId, noticeKey, entryKey }) =>
        after.recipientIds
          .filter((recipientId) => !before.recipientIds.includes(recipientId))
          .map((recipientId) => ({
            ...{ userId, subscriptionId, recipientId, dueAt },
            ...{ noticeId, noticeKey, entryKey },
          })),
      ),
    );
    for (const recipientId of new Set([...before.recipientIds, ...after.recipientIds]))
      await scheduleDelivery(platform.jobs, { userId, recipientId }, dueAt);
  });
}
