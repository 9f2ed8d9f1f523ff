import { useEntries } from '../features/use-entries';
import { StatusChip } from '../tables/status-chip';
import { useCheapestLevel } from './use-cheapest-level';
import { useViewer } from './use-viewer';

/** Names the level from which a page is open, to a member whose own level lacks it. */
export function NeededLevel({ path }: { path: string }) {
  const { granted } = useViewer().rights;
  const right = useEntries()([path])[0]?.right;
  const needed = useCheapestLevel(right && !granted.includes(right) ? right : null);
  return needed && <StatusChip label={`${needed.name}起`} tone="waiting" />;
}
