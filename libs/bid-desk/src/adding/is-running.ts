import type { NoticeSummary } from '@tw/contract';
import { biddableKinds } from '@tw/vocabulary';

/** A call with no result yet. One whose bids have closed counts, since a bid may be in. */
export const isRunning = ({ kind, status }: Pick<NoticeSummary, 'kind' | 'status'>) =>
  biddableKinds.includes(kind) && !['awarded', 'failed', 'retendered'].includes(status ?? 'open');
