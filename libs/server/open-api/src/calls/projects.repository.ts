import type { Db } from '@tw/server-platform';

export const createProjectsRepository = (db: Db) => ({
  /** Oldest first, and those with no date last. */
  async noticeIds(projectId: number) {
    const rows = await db
      .selectFrom('notices')
      .select('id')
      .where('projectId', '=', projectId)
      .orderBy('publishedAt', (order) => order.asc().nullsLast())
      .orderBy('id')
      .execute();
    return rows.map(({ id }) => id);
  },
});
