import type { Archive } from '../blocks/archive';
import { absurdPlaces } from '../market/outliers';

const judged = new WeakMap<Archive, { revision: number; ids: Set<number> }>();

/**
 * The notices whose award is absurd in the market of all notices. A firm with one or two wins has
 * too few of its own to judge them by.
 */
export function absurdAwardsIn(archive: Archive) {
  const { revision, columns, labels } = archive;
  const kept = judged.get(archive);
  if (kept?.revision === revision) return kept.ids;
  const ids = new Set(absurdPlaces({ ...columns, labels: labels.all }, 'awardFen'));
  judged.set(archive, { revision, ids });
  return ids;
}
