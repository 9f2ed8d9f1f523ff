import type { Archive } from '../blocks/archive';
import { knownPlaces } from '../blocks/figures';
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
  const market = { ...columns, labels: labels.all };
  const ids = new Set(absurdPlaces(market, 'awardFen', knownPlaces(columns.awardFen)));
  judged.set(archive, { revision, ids });
  return ids;
}
