import { defineJob, type Platform } from '@tw/server-platform';
import type { Destination } from './pushes.repository';

export const deliveryJob = defineJob<Destination>('subscriptions.deliver');

/** A destination has one waiting job, at the earliest time that anything is due there. */
export const scheduleDelivery = (
  jobs: Platform['jobs'],
  { userId, recipientId }: Destination,
  runAt: number,
) =>
  jobs.enqueue(
    deliveryJob,
    { userId, recipientId },
    { runAt, key: `${deliveryJob.name}:${userId}:${recipientId}` },
  );
