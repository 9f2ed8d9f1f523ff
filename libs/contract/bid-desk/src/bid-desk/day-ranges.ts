import { dayMs } from '@tw/vocabulary';

/** Leaves out the year, and then the month, where `known` has them already. */
function formatDay(day: string, known: string) {
  const [year, month, date] = day.split('-').map(Number);
  if (known.startsWith(day.slice(0, 7))) return `${date}日`;
  return `${known.startsWith(`${year}`) ? '' : `${year}年`}${month}月${date}日`;
}

/** Sorted days as they are announced, and as the form takes them: `1月1日至3日，4月5日`. */
export function formatDayRanges(days: string[], year: number) {
  const runs: string[][] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run && Date.parse(day) - Date.parse(run.at(-1) ?? day) === dayMs) run[1] = day;
    else runs.push([day]);
  }
  return runs
    .map((run) => run.map((day, at) => formatDay(day, run[at - 1] ?? `${year}`)).join('至'))
    .join('，');
}
