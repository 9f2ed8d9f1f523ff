import type { ImportReport } from '@tw/server-intake';
import { dayMs, minuteMs } from '@tw/vocabulary';
import { problem, type SourceProblem, wordsOf } from '../problems';
import type { StopCause } from '../readers/collector';

/** `incomplete` reached its end but knows that it missed something; `interrupted` was asked to stop. */
export type RunStatus = 'complete' | 'incomplete' | 'interrupted' | 'failed' | StopCause;

export interface RunOutcome {
  status: RunStatus;
  problems: SourceProblem[];
  /** It got through its lists, whatever else went wrong, so the next run comes at the usual time. */
  reachedEnd: boolean;
  retryAfterMs?: number;
}

/** Each stop in a row doubles the wait, up to a day, or to what the site asked for, up to a week. */
export function waitAfter(
  { status, reachedEnd, retryAfterMs = 0 }: RunOutcome,
  everyMinutes: number,
  failures: number,
) {
  const periodMs = everyMinutes * minuteMs;
  if (status === 'interrupted') return 0;
  if (reachedEnd) return periodMs;
  return Math.max(
    periodMs,
    Math.min(dayMs, periodMs * 2 ** failures),
    Math.min(retryAfterMs, 7 * dayMs),
  );
}

export const finished = (problems: SourceProblem[]): RunOutcome => ({
  status: problems.length > 0 ? 'incomplete' : 'complete',
  problems,
  reachedEnd: true,
});

export const rejectionIn = (file: string, { rejected: [first, ...more] }: ImportReport) =>
  first ? problem('rejectedRows', { file, count: more.length + 1, row: first.row, first }) : null;

const named = 3;

/** The first problems in English. */
export function reasonOf(problems: SourceProblem[]) {
  const more = problems.length > named ? [`and ${problems.length - named} more`] : [];
  return [...problems.slice(0, named).map((one) => wordsOf(one).en), ...more].join('; ') || null;
}
