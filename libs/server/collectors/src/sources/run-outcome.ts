import { dayMs, minuteMs } from '@tw/vocabulary';
import type { StopCause } from '../readers/collector';

/** `incomplete` reached its end but knows that it missed something; `interrupted` was asked to stop. */
export type RunStatus = 'complete' | 'incomplete' | 'interrupted' | 'failed' | StopCause;

export interface RunOutcome {
  status: RunStatus;
  reason: string | null;
  retryAfterMs?: number;
}

export const reachedEnd = (status: RunStatus) => status === 'complete' || status === 'incomplete';

/** Each stop in a row doubles the wait, up to a day, or to what the site asked for, up to a week. */
export function waitAfter(
  { status, retryAfterMs = 0 }: RunOutcome,
  everyMinutes: number,
  failures: number,
) {
  const periodMs = everyMinutes * minuteMs;
  if (status === 'interrupted') return 0;
  if (reachedEnd(status)) return periodMs;
  return Math.max(
    periodMs,
    Math.min(dayMs, periodMs * 2 ** failures),
    Math.min(retryAfterMs, 7 * dayMs),
  );
}

export const finished = (gaps: string[]): RunOutcome =>
  gaps.length === 0
    ? { status: 'complete', reason: null }
    : {
        status: 'incomplete',
        reason:
          gaps.slice(0, 3).join('; ') + (gaps.length > 3 ? `; and ${gaps.length - 3} more` : ''),
      };
