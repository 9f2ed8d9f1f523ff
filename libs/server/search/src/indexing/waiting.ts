import type { NoticesStored } from '@tw/server-notices';
import type { Platform } from '@tw/server-platform';

export const indexJob = 'search.index';

// Each write leaves a segment that is merged again and again, so small ones cost far more for each notice.
export const batchSize = 2000;

export const touchedBy = ({ added, changed, removed }: NoticesStored) => [
  ...added,
  ...changed,
  ...removed,
];

/** The indexing jobs that are not yet done, so that several can be done in one write. */
export function createWaiting(platform: Platform) {
  const queue = platform.jobs.queueOf<NoticesStored>(indexJob);
  return {
    ...queue,
    /** The oldest jobs that no worker holds, until they name this many notices. */
    async oldest(notices: number) {
      const jobs: number[] = [];
      const ids = new Set<number>();
      for await (const { id, payload } of queue.free()) {
        if (ids.size >= notices) break;
        jobs.push(id);
        for (const touched of touchedBy(payload)) ids.add(touched);
      }
      return { jobs, ids: [...ids] };
    },
  };
}
