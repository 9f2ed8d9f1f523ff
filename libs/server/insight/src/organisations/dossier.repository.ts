import type { OrganisationRef } from '@tw/contract';
import { grouped, organisationKey } from '@tw/server-notices';
import { inChunks, type Db } from '@tw/server-platform';
import type { Dossier, DossierNotice } from './dossier';
import { noticesWithin, type Reach } from '../reach';

export function createDossierRepository(db: Db) {
  const organisations = () => db.selectFrom('organisations').select(['id', 'name']);

  async function noticesOf(projectIds: number[], reach: Reach): Promise<DossierNotice[]> {
    const selected = noticesWithin(db, reach).where('projectId', 'in', projectIds);
    const notices = await selected
      .select(['id', 'projectId', 'publishedAt', 'province', 'city', 'industry', 'countedAwardFen'])
      .execute();
    const parties = await selected
      .innerJoin('noticeParties', 'noticeId', 'notices.id')
      .innerJoin('organisations', 'organisations.id', 'organisationId')
      .select(['organisations.id', 'organisations.name', 'noticeId'])
      .select(['role', 'offer', 'lot', 'countedWin', 'countedFen'])
      .execute();
    const byNotice = grouped(parties, ({ noticeId }) => noticeId);
    return notices.map((notice) => ({ ...notice, parties: byNotice.get(notice.id) ?? [] }));
  }

  return {
    byId: (id: number) => organisations().where('id', '=', id).executeTakeFirst(),

    byName: (name: string) =>
      organisations().where('key', '=', organisationKey(name)).executeTakeFirst(),

    async load(organisation: OrganisationRef, reach: Reach, maxProjects: number): Promise<Dossier> {
      const found = await noticesWithin(db, reach)
        .innerJoin('noticeParties', 'noticeId', 'notices.id')
        .where('organisationId', '=', organisation.id)
        .select('projectId')
        .groupBy('projectId')
        .orderBy(({ fn, lit }) => fn.coalesce(fn.max('publishedAt'), lit(0)), 'desc')
        .orderBy('projectId')
        .limit(maxProjects + 1)
        .execute();
      const projectIds = found.slice(0, maxProjects).map(({ projectId }) => projectId);

      const chunks: DossierNotice[][] = [];
      for (const chunk of inChunks(projectIds)) chunks.push(await noticesOf(chunk, reach));
      const notices = chunks
        .flat()
        .sort((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0) || b.id - a.id);
      return {
        ...organisation,
        projects: [...grouped(notices, ({ projectId }) => projectId).values()],
        truncated: found.length > maxProjects,
      };
    },

    /** The version that holds of each of its rows in a register of firms, latest first. */
    async register(id: number) {
      const rows = await db
        .selectFrom('firmRecords')
        .selectAll()
        .where('organisationId', '=', id)
        .orderBy('id', 'desc')
        .execute();
      return [...grouped(rows, ({ identity }) => identity).values()].map(([latest]) => latest);
    },
  };
}
