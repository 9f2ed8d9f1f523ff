import { shanghaiDay } from '@tw/vocabulary';
import type { Link } from '../readers/collector';
import { type Calendar, daysBetween } from './calendar';
import { listedDay } from './links.repository';

/** With notices at random, a lull this many times the usual one comes once in 3,000. */
const usualLulls = 8;
const longestLullDays = 30;
/** The newest notice may have been withdrawn. */
const slackDays = 3;

interface Given {
  now: number;
  calendar: Calendar;
  quietHours: number;
  /** The newest day that the list has shown before. */
  newestBefore: string | null;
}

/**
 * Judges the first page of a list that shows the newest first. It `wentBack` where it is older than it has
 * been, and is `idle` after more working days without a notice than the list's own pace explains.
 */
export function judgeFirstPage(links: Link[], { now, calendar, quietHours, newestBefore }: Given) {
  const days = links.flatMap((link) => listedDay(link, now) ?? []);
  const newest = days.toSorted().at(-1);
  if (!newest) return null;
  const workedBetween = (first: string, last: string) =>
    daysBetween(first, last).filter(calendar.isWorked).length;

  // Pinned rows stand on top, so the last row tells how far back the page goes.
  const lull =
    days.length > 1 ? workedBetween(days.at(-1) ?? newest, newest) / (days.length - 1) : Infinity;
  const allowed = Math.max(quietHours / 24, Math.min(longestLullDays, lull * usualLulls));
  return {
    newest,
    wentBack: newestBefore !== null && daysBetween(newest, newestBefore).length >= slackDays,
    isIdle: workedBetween(newest, shanghaiDay(now)) >= Math.min(allowed, 200),
  };
}
