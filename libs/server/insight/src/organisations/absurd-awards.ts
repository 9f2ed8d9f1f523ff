import type { Archive } from '../blocks/archive';
import { absurdAmong } from '../market/outliers';
import { Scratch } from '../market/scratch';

const judged = new WeakMap<Archive, { revision: number; ids: Set<number> }>();

/**
 * The notices whose award is absurd in the market of all notices. A firm with one or two wins has
 * too few of its own to judge them by.
 */
export function absurdAwardsIn(archive: Archive) {
  const { revision, columns } = archive;
  const kept = judged.get(archive);
  if (kept?.revision === revision) return kept.ids;
  const all = new Int32Array(columns.awardFen.length);
  for (let id = 0; id < all.length; id++) all[id] = id;
  const ids = new Set(absurdAmong(archive, all, 'awardFen', new Scratch()));
  judged.set(archive, { revision, ids });
  return ids;
}
