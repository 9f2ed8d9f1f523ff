import { clockSlackMs } from '../catalogue/compose';
import type { Writer } from './writer';

/**
 * A date in the future counts as none, but the record keeps it. Where the clock was behind, or an
 * archive is being replayed, the notice gets its date once the clock has caught up.
 */
export async function applyArrivedDates({ platform, repositories, lock, refresh }: Writer) {
  const latest = platform.clock.now() + clockSlackMs;
  for (let afterId = 0; ;) {
    const ids = await repositories.notices.datableBy(latest, afterId, lock.sliceSize());
    if (ids.length === 0) return;
    await lock.holdForSlice(ids.length, () => refresh(ids, { cause: 'reread', batchId: null }));
    afterId = Math.max(...ids);
  }
}
