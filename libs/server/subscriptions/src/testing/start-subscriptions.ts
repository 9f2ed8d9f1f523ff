import type { NoticeRecord } from '@tw/server-notices';
import type { StartOptions } from '@tw/server-platform/testing';
import { startSearch } from '@tw/server-search/testing';
import { createSubscriptions } from '../create-subscriptions';

export async function startSubscriptions(options?: StartOptions) {
  const lower = await startSearch(options);
  const subscriptions = await lower.mount(createSubscriptions(lower));

  /** Lets time pass, and runs what falls due. */
  async function pass(ms: number) {
    await lower.runJobs();
    lower.clock.advance(ms);
    await lower.runJobs();
  }

  /** Stores notices dated now, and returns their ids once what is pushed at once has gone out. */
  async function publish(...records: Partial<NoticeRecord>[]) {
    const publishedAt = lower.clock.now();
    const ids = await lower.addSearchable(records.map((record) => ({ publishedAt, ...record })));
    await pass(1000);
    return ids;
  }

  return { ...lower, subscriptions, pass, publish };
}
