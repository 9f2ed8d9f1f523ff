import { endpoint } from '@tw/api';
import { getExportStatus, type ExportView } from '@tw/contract-exports';
import { isBeingMade } from '@tw/file-screens';

const statusQuery = endpoint(getExportStatus).query({ provides: ['Exports'], quiet: true });

const pollMs = 1000;

/** The export as it stands now: one that was listed as under way is asked after until it ends. */
export function useProgress(listed: ExportView): ExportView {
  const { id } = listed;
  const skip = !isBeingMade(listed);
  const { currentData } = statusQuery.useQueryState({ id }, { skip });
  const current = (!skip && currentData) || listed;
  statusQuery.useQuerySubscription(
    { id },
    { skip, pollingInterval: isBeingMade(current) ? pollMs : 0, refetchOnMountOrArgChange: true },
  );
  return current;
}
