import type { Notices } from '@tw/server-notices';
import { inChunks, type Db } from '@tw/server-platform';
import { dayMs, distinct, grouped, upfrontKinds } from '@tw/vocabulary';
import { sql } from 'kysely';
import { idsOf } from '../blocks/block';
import type { ForecastRow } from '../insight.migrations';
import { begunKinds, forecastsOf, mayForetell, ruleColumns, wonKinds } from './rules';

/** Sooner than this after an award, a notice of the same name is for another lot and no renewal. */
const renewalAfterMs = 60 * dayMs;

/** Whether notice `n`, of any project, begins the procurement that forecast `f` expects. */
const follows = sql<boolean>`
  n.title_key = f.title_key
  and n.collection = 'notice'
  and n.kind in (${sql.join(begunKinds)})
  and (n.buyer = f.buyer or (f.source = 'approval' and n.province = f.province))
  and case when f.source = 'contract'
    then n.project_id <> f.project_id and n.published_at >= f.published_at + ${sql.lit(renewalAfterMs)}
    else n.published_at >= f.published_at
  end`;

/** Makes the forecasts of whole projects, so that the order in which notices arrive does not matter. */
export function createForecasting(db: Db, notices: Notices) {
  const dated = () =>
    db
      .selectFrom('notices')
      .select(ruleColumns)
      .where('publishedAt', 'is not', null)
      .$narrowType<{ publishedAt: number }>();

  /** The projects whose forecasts a block's notices make, made, fulfil or fulfilled. */
  async function projectsAround(block: number) {
    const { first, last } = idsOf(block);
    const inBlock = db.selectFrom('notices').where((eb) => eb.between('id', first, last));
    const foretelling = await dated()
      .where('projectId', 'in', inBlock.select('projectId'))
      .where((eb) =>
        eb.or([
          eb('collection', '=', 'approval'),
          eb('kind', 'in', upfrontKinds),
          eb('kind', 'in', wonKinds).and('workType', '=', '服务'),
        ]),
      )
      .execute();
    const { rows: standing } = await sql<{ projectId: number }>`
      select project_id from forecasts where id between ${first} and ${last}
      union select project_id from forecasts where followed_by between ${first} and ${last}
      union select f.project_id from notices n cross join forecasts f
        where n.id between ${first} and ${last} and ${follows}
    `.execute(db);
    const projects = [...foretelling.filter(mayForetell), ...standing];
    return distinct(projects.map(({ projectId }) => projectId));
  }

  async function forecast(projectIds: number[]) {
    const rows = await dated()
      .where('projectId', 'in', projectIds)
      .orderBy('publishedAt')
      .orderBy('id')
      .execute();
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
        await db.insertInto('forecasts').values(rows).execute();
        await sql`
          update forecasts as f
          set followed_by = coalesce(
            followed_by,
            (select n.id from notices n where ${follows} order by n.published_at, n.id limit 1)
          )
          where f.id in (${sql.join(ids)})
        `.execute(db);
      }
    },
  };
}
