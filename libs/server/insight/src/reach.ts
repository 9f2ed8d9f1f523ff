import type { Viewer } from '@tw/server-platform';
import { dayMs, shanghaiDay, startOfShanghaiDay } from '@tw/vocabulary';
import type { Census } from './blocks/census';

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

/** Whether a notice lies within a reach, where an unknown province or date counts as inside. */
export function within({ columns, labels }: Census, { provinces, since }: Reach, region?: string) {
  const { projectId, province, city, publishedAt } = columns;
  const allowed = labels.all.map((name) => !name || !provinces || provinces.includes(name));
  const place = region?.includes('/') ? city : province;
  const wanted = region ? labels.all.indexOf(region) : undefined;
  return (id: number) =>
    projectId[id] !== 0 &&
    (wanted === undefined || place[id] === wanted) &&
    (provinces === null || allowed[province[id] ?? 0] === true) &&
    (since === null || !((publishedAt[id] ?? NaN) < since));
}
