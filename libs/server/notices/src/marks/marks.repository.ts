import { countOf, forKeys, holds, pageOf, sliceOf } from '@tw/server-platform';
import { sql } from 'kysely';
import type { Db, Mark } from '../storage/tables';

interface Listing {
  word: string;
  page: number;
  size: number;
}

/**
 * A mark is on a notice, even where it is meant for the project: so it outlasts any merging or
 * parting of projects. It waits for a notice that has been removed, which returns under its id.
 */
export function createMarksRepository(db: Db) {
  const marked = (userId: number, mark: Mark) =>
    db.selectFrom('noticeMarks').where('userId', '=', userId).where('mark', '=', mark);
  const withNotices = (userId: number, mark: Mark) =>
    marked(userId, mark).innerJoin('notices', 'notices.id', 'noticeId');
  const removal = (userId: number, mark: Mark) =>
    db.deleteFrom('noticeMarks').where('userId', '=', userId).where('mark', '=', mark);

  return {
    /** Passes over ids that are no notice. Only a visit is dated anew. */
    async add(userId: number, marks: Mark[], noticeIds: number[], at: number) {
      for (const mark of marks) {
        const values = [
          sql`cast(${userId} as bigint)`.as('userId'),
          sql`cast(${mark} as text)`.as('mark'),
          sql`cast(${at} as bigint)`.as('at'),
        ];
        await db
          .insertInto('noticeMarks')
          .columns(['noticeId', 'userId', 'mark', 'at'])
          .expression(
            db.selectFrom('notices').select('id').select(values).where('id', 'in', noticeIds),
          )
          .onConflict((on) => {
            const same = on.columns(['userId', 'mark', 'noticeId']);
            return mark === 'visited' ? same.doUpdateSet({ at }) : same.doNothing();
          })
          .execute();
      }
    },

    remove: (userId: number, mark: Mark, noticeIds: number[]) =>
      removal(userId, mark).where('noticeId', 'in', noticeIds).execute(),
    removeAll: (userId: number, mark: Mark) => removal(userId, mark).execute(),

    removeFromProjectOf(userId: number, mark: Mark, noticeId: number) {
      const project = db.selectFrom('notices').select('projectId').where('id', '=', noticeId);
      return removal(userId, mark)
        .where(
          'noticeId',
          'in',
          db.selectFrom('notices').select('id').where('projectId', 'in', project),
        )
        .execute();
    },

    copy: (fromIds: number[], toId: number) =>
      db
        .insertInto('noticeMarks')
        .columns(['userId', 'mark', 'at', 'noticeId'])
        .expression(
          db
            .selectFrom('noticeMarks')
            .select(['userId', 'mark', 'at', sql`cast(${toId} as bigint)`.as('noticeId')])
            .where('noticeId', 'in', fromIds),
        )
        .onConflict((on) => on.doNothing())
        .execute(),

    erase: (userId: number) => db.deleteFrom('noticeMarks').where('userId', '=', userId).execute(),

    async among(userId: number, mark: Mark, noticeIds: readonly number[]) {
      const rows = await forKeys(noticeIds, (ids) =>
        marked(userId, mark).select('noticeId').where('noticeId', 'in', ids),
      );
      return new Set(rows.map(({ noticeId }) => noticeId));
    },

    count: (userId: number, mark: Mark) => countOf(withNotices(userId, mark)),

    async noticeIds(userId: number, mark: Mark) {
      const rows = await marked(userId, mark).select('noticeId').execute();
      return rows.map(({ noticeId }) => noticeId);
    },

    async projectIds(userId: number, mark: Mark) {
      const rows = await withNotices(userId, mark).select('projectId').distinct().execute();
      return rows.map(({ projectId }) => projectId);
    },

    all: (userId: number, mark: Mark) =>
      withNotices(userId, mark)
        .select(['noticeId', 'title', 'at'])
        .orderBy('at', 'desc')
        .orderBy('noticeId', 'desc')
        .execute(),

    list: (userId: number, mark: Mark, { word, ...paging }: Listing) =>
      pageOf(
        withNotices(userId, mark)
          .$if(word !== '', (query) => query.where(holds(sql.ref('title'), word)))
          .select(['id', 'title', 'at as markedAt'])
          .orderBy('at', 'desc')
          .orderBy('id', 'desc'),
        sliceOf(paging),
      ),

    /** The stars and mutes on any notice of these projects. */
    onProjects: (projectIds: readonly number[]) =>
      forKeys(projectIds, (ids) =>
        db
          .selectFrom('notices')
          .innerJoin('noticeMarks', 'noticeId', 'notices.id')
          .select(['userId', 'projectId', 'mark', 'at'])
          .where('projectId', 'in', ids)
          .where('mark', 'in', ['starred', 'muted'])
          .orderBy('at'),
      ),

    /** The notices that followed a starred one in its project, newest first. */
    async newsOfStarred(userId: number, limit: number) {
      const rows = await marked(userId, 'starred')
        .innerJoin('notices as starred', 'starred.id', 'noticeId')
        .innerJoin('notices as news', 'news.projectId', 'starred.projectId')
        .whereRef('news.id', '!=', 'starred.id')
        .whereRef('news.publishedAt', '>=', 'starred.publishedAt')
        .where('news.projectId', 'not in', withNotices(userId, 'muted').select('projectId'))
        .select(['news.id', 'news.publishedAt'])
        .distinct()
        .orderBy('news.publishedAt', 'desc')
        .orderBy('news.id', 'desc')
        .limit(limit)
        .execute();
      return rows.map(({ id }) => id);
    },

    removeVisitsBefore: (at: number) =>
      db.deleteFrom('noticeMarks').where('mark', '=', 'visited').where('at', '<', at).execute(),
  };
}
