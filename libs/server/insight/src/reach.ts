import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/contract';
import type { Db, Viewer } from '@tw/server-platform';

/** The notices on which figures may rest. Null means no limit. */
export interface Reach {
  provinces: string[] | null;
  since: number | null;
}

export const everywhere: Reach = { provinces: null, since: null };

export const reachOf = ({ provinces, rights: { historyDays } }: Viewer, now: number): Reach => ({
  provinces,
  since: historyDays === null ? null : startOfShanghaiDay(shanghaiDay(now)) - historyDays * dayMs,
});

/** As for a single notice, an unknown province or date counts as inside. */
export function noticesWithin(db: Db, { provinces, since }: Reach) {
  let query = db.selectFrom('notices').where('collection', '=', 'notice');
  if (provinces !== null)
    query = query.where((eb) =>
      eb.or([eb('province', 'is', null), ...provinces.map((name) => eb('province', '=', name))]),
    );
  if (since !== null)
    query = query.where((eb) =>
      eb.or([eb('publishedAt', 'is', null), eb('publishedAt', '>=', since)]),
    );
  return query;
}
