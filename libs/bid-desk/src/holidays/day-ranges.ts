import { dayMs } from '@tw/contract';

/** Sorted days as the form takes them: `2026-01-01~2026-01-03, 2026-04-05`. */
export function formatDayRanges(days: string[]) {
  const runs: string[][] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run && Date.parse(day) - Date.parse(run.at(-1) ?? day) === dayMs) run[1] = day;
    else runs.push([day]);
  }
  return runs.map((run) => run.join('~')).join(', ');
}
