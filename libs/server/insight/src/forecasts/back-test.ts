import { addDays, grouped, shanghaiDay } from '@tw/contract';
import type { Db } from '@tw/server-platform';

/** A province with no call for bids for this long is taken not to have been collected then. */
const longestSilenceDays = 14;

/** Whether calls for bids were collected from a window's first day to past its last. `days` ascend. */
function covers(days: string[], from: string, to: string) {
  let reached = from;
  for (const day of days) {
    if (day > addDays(reached, longestSilenceDays)) return false;
    if (day > to) return true;
    if (day > reached) reached = day;
  }
  return false;
}

/**
 * Sets each forecast's window against the call for bids that followed. Only a window that the store
 * covers is judged: elsewhere a missing call says nothing of the forecast.
 */
export async function backTest(db: Db) {
  const calls = await db
    .selectFrom('notices')
    .select(['province', 'publishedAt'])
    .distinct()
    .where((eb) => eb.and({ collection: 'notice', kind: 'tender' }))
    .where('publishedAt', 'is not', null)
    .orderBy('publishedAt')
    .execute();
  const daysIn = new Map(
    [...grouped(calls, ({ province }) => province)].map(([province, own]) => [
      province,
      [...new Set(own.map(({ publishedAt }) => shanghaiDay(publishedAt ?? 0)))],
    ]),
  );

  const forecasts = await db
    .selectFrom('forecasts')
    .leftJoin('notices as follower', 'follower.id', 'followedBy')
    .select(['source', 'basis', 'forecasts.province', 'fromDay', 'toDay'])
    .select('follower.publishedAt as followedAt')
    .orderBy('source')
    .orderBy('basis')
    .execute();

  function outcomeOf({ province, fromDay, toDay, followedAt }: (typeof forecasts)[number]) {
    if (!province || !covers(daysIn.get(province) ?? [], fromDay, toDay)) return null;
    if (followedAt === null) return 'never';
    const day = shanghaiDay(followedAt);
    return day < fromDay ? 'early' : day > toDay ? 'late' : 'within';
  }

  return [...grouped(forecasts, ({ source, basis }) => `${source} ${basis}`).values()].map(
    (some) => {
      const outcomes = some.flatMap((forecast) => outcomeOf(forecast) ?? []);
      const count = (wanted: string) => outcomes.filter((outcome) => outcome === wanted).length;
      return {
        source: some[0].source,
        basis: some[0].basis,
        made: some.length,
        followed: some.filter(({ followedAt }) => followedAt !== null).length,
        testable: outcomes.length,
        early: count('early'),
        within: count('within'),
        late: count('late'),
        never: count('never'),
      };
    },
  );
}
