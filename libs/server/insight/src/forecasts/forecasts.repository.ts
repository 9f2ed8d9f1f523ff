import {
  forecastHorizonDays,
  type ForecastFilter,
  type ForecastSource,
} from '@tw/contract-insight';
import { holds, pageOf, Refusal, sliceOf } from '@tw/server-platform';
import { addDays } from '@tw/vocabulary';
import type { Db } from '../insight.migrations';
import type { Reach } from '../reach';

/** The forecasts that a member may see. */
export interface Sight extends Reach {
  sources: ForecastSource[];
}

export function createForecastsRepository(db: Db) {
  function inSight({ provinces, since, sources }: Sight) {
    let query = db.selectFrom('forecasts').selectAll().where('source', 'in', sources);
    if (since !== null) query = query.where('publishedAt', '>=', since);
    if (provinces !== null)
      query = query.where((eb) =>
        eb.or([eb('province', 'is', null), ...provinces.map((name) => eb('province', '=', name))]),
      );
    return query;
  }

  function matching({ keyword, source, regions, industry }: ForecastFilter, sight: Sight) {
    let query = inSight(sight);
    if (source) query = query.where('source', '=', source);
    if (industry) query = query.where('industry', '=', industry);
    if (keyword)
      query = query.where(({ or, ref }) =>
        or([holds(ref('title'), keyword), holds(ref('buyer'), keyword)]),
      );
    if (regions.length === 0) return query;
    const places = regions.map((region) => region.split('/'));
    if (places.some((place) => place.length > 2))
      throw new Refusal('badInput', '预测只能按省份或城市筛选');
    return query.where((eb) =>
      eb.or(places.map(([province, city]) => eb.and({ province, ...(city && { city }) }))),
    );
  }

  return {
    find: (id: number, sight: Sight) => inSight(sight).where('id', '=', id).executeTakeFirst(),

    /** Of those ahead, the window that closes first comes first; of the others, the latest. */
    list(filter: ForecastFilter, sight: Sight, today: string, mutedProjectIds: number[]) {
      const { status } = filter;
      let query = matching(filter, sight)
        .where('followedBy', status === 'tendered' ? 'is not' : 'is', null)
        .orderBy('toDay', status === 'ahead' ? 'asc' : 'desc')
        .orderBy('id');
      if (mutedProjectIds.length > 0) query = query.where('projectId', 'not in', mutedProjectIds);
      if (status === 'overdue') query = query.where('toDay', '<', today);
      if (status === 'ahead')
        query = query
          .where('toDay', '>=', today)
          .where('fromDay', '<=', addDays(today, forecastHorizonDays));
      return pageOf(query, sliceOf(filter));
    },
  };
}
