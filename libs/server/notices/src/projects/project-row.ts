import type { StoredNotice } from '../catalogue/stored-notice';
import type { ProjectRow } from '../storage/tables';
import { sumOfKnown } from './counting';
import { callsForBids } from './member';

/** A project as its notices, in the order of events, describe it. */
export function projectRow(notices: StoredNotice[]): ProjectRow[] {
  const named = notices.find(({ kind }) => callsForBids(kind)) ?? notices[0];
  if (!named) return [];
  const placed =
    notices.find(({ city }) => city !== null) ??
    notices.find(({ province }) => province !== null) ??
    named;
  const dates = notices.flatMap(({ publishedAt }) => publishedAt ?? []);
  const placements = notices.map(({ placement }) => placement);
  return [
    {
      id: named.projectId,
      collection: named.collection,
      title: named.title,
      buyer: notices.find(({ buyer }) => buyer !== null)?.buyer ?? null,
      province: placed.province,
      city: placed.city,
      notices: notices.length,
      rounds: Math.max(...placements.map(({ round }) => round)),
      firstPublishedAt: dates.length > 0 ? Math.min(...dates) : null,
      lastPublishedAt: dates.length > 0 ? Math.max(...dates) : null,
      budgetFen: sumOfKnown(placements.map(({ countedBudgetFen }) => countedBudgetFen)),
      awardFen: sumOfKnown(placements.map(({ countedAwardFen }) => countedAwardFen)),
    },
  ];
}
