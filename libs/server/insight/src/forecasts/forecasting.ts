import type { NoticeLookups, Notices } from '@tw/server-notices';
import { forKeys, inChunks } from '@tw/server-platform';
import { dayMs, distinct, grouped } from '@tw/vocabulary';
import { idsOf } from '../blocks/block';
import type { Db, ForecastRow } from '../insight.migrations';
import { begunKinds, forecastsOf, mayForetell } from './rules';

/** Sooner than this after an award, a notice of the same name is for another lot and no renewal. */
const renewalAfterMs = 60 * dayMs;

type Sighting = Awaited<ReturnType<NoticeLookups['ofKindsTitled']>>[number];
type Expected = Omit<Sighting, 'id'> & Pick<ForecastRow, 'source' | 'publishedAt'>;

/** Whether a notice of the same title, in any project, begins the procurement that is expected. */
function follows(notice: Sighting, expected: Expected) {
  const same = (field: 'buyer' | 'province') =>
    notice[field] !== null && notice[field] === expected[field];
  if (!same('buyer') && !(expected.source === 'approval' && same('province'))) return false;
  const afterMs = (notice.publishedAt ?? -Infinity) - expected.publishedAt;
  return expected.source === 'contract'
    ? notice.projectId !== expected.projectId && afterMs >= renewalAfterMs
    : afterMs >= 0;
}

/** Gives the first of `notices` that follows a forecast. */
function followerAmong(notices: Sighting[]) {
  const titled = grouped(notices, ({ titleKey }) => titleKey);
  return (expected: Expected) =>
    titled.get(expected.titleKey)?.find((notice) => follows(notice, expected));
}

const titleKeysOf = (rows: { titleKey: string }[]) =>
  distinct(rows.map(({ titleKey }) => titleKey));

/** Makes the forecasts of whole projects, so that the order in which notices arrive does not matter. */
export function createForecasting(db: Db, notices: Notices) {
  const { lookups } = notices;
  const stored = db
    .selectFrom('forecasts')
    .select(['projectId', 'source', 'titleKey', 'buyer', 'province', 'publishedAt']);

  /** The projects whose forecasts a block's notices make, made, fulfil or fulfilled. */
  async function projectsAround(block: number) {
    const range = idsOf(block);
    const within = (column: 'id' | 'followedBy') =>
      stored.where((eb) => eb.between(column, range.first, range.last)).execute();
    const begun = await lookups.ofKindsWithin(range, begunKinds);
    const namesakes = await forKeys(titleKeysOf(begun), (some) =>
      stored.where('titleKey', 'in', some),
    );
    const projects = [
      ...(await lookups.harbingersAround(range)).filter(mayForetell),
      ...(await within('id')),
      ...(await within('followedBy')),
      ...namesakes.filter(followerAmong(begun)),
    ];
    return distinct(projects.map(({ projectId }) => projectId));
  }

  async function forecast(projectIds: number[]) {
    const rows = await lookups.datedOfProjects(projectIds);
    const bodies = grouped(await notices.matchables(rows.map(({ id }) => id)), ({ id }) => id);
    const read = rows.map((row) => {
      const { text = '', stage = null, amountFen = null } = bodies.get(row.id)?.[0] ?? {};
      return { ...row, text, stage, amountFen };
    });
    return [...grouped(read, ({ projectId }) => projectId).values()].flatMap(forecastsOf);
  }

  return {
    async around(block: number) {
      const made: { projectIds: number[]; rows: ForecastRow[] }[] = [];
      for (const projectIds of inChunks(await projectsAround(block), 100))
        made.push({ projectIds, rows: await forecast(projectIds) });
      return made;
    },

    async save(made: { projectIds: number[]; rows: ForecastRow[] }[]) {
      for (const { projectIds, rows } of made) {
        await db.deleteFrom('forecasts').where('projectId', 'in', projectIds).execute();
        if (rows.length === 0) continue;
        // A notice that has moved to another project still has its old forecast.
        const ids = rows.map(({ id }) => id);
        await db.deleteFrom('forecasts').where('id', 'in', ids).execute();
        const followerOf = followerAmong(
          await lookups.ofKindsTitled(titleKeysOf(rows), begunKinds),
        );
        const followed = rows.map((row) => ({
          ...row,
          followedBy: row.followedBy ?? followerOf(row)?.id ?? null,
        }));
        await db.insertInto('forecasts').values(followed).execute();
      }
    },
  };
}
