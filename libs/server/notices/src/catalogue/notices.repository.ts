import type { Db } from '@tw/server-platform';
import type { Standing } from '../projects/standing';
import { complete, stated } from '../records/layers';
import type { RecordColumns } from '../records/notice-record';
import { rowWriter } from '../storage/row-writer';
import { forKeys } from '../storage/statements';
import type { NoticeRow, ProjectRow } from '../storage/tables';
import type { StoredNotice } from './stored-notice';

const linkColumns = [
  'id',
  'projectId',
  'collection',
  'title',
  'kind',
  'publishedAt',
  'province',
  'city',
  'buyer',
  'sites',
  'titleKey',
  'numberKey',
] as const;

/** A key that thousands of notices share is looked up by its latest ones only. */
const mostAtOnce = 2000;
const mostOfOneKey = 300;

const parsed = ({
  round,
  countedAwardFen,
  countedBudgetFen,
  ...row
}: NoticeRow & { facts: string }): StoredNotice => ({
  ...row,
  facts: complete(JSON.parse(row.facts) as RecordColumns),
  standing: JSON.parse(row.standing) as Standing,
});

const noticeRow = ({ facts, standing, ...columns }: StoredNotice): NoticeRow => ({
  ...columns,
  standing: JSON.stringify(standing),
  round: standing.round,
  countedBudgetFen: standing.countedBudgetFen,
  countedAwardFen: standing.countedAwardFen,
});

export function createNoticesRepository(db: Db) {
  const whole = () =>
    db
      .selectFrom('notices')
      .innerJoin('noticeFacts', 'noticeId', 'id')
      .selectAll('notices')
      .select('facts');
  const narrow = () => db.selectFrom('notices').select(linkColumns);
  const writeNotices = rowWriter(db, 'notices', 'id');
  const writeFacts = rowWriter(db, 'noticeFacts', 'noticeId');
  const writeProjects = rowWriter(db, 'projects');

  return {
    /** In the order of `ids`, without those that do not exist. */
    async byIds(ids: readonly number[]) {
      const rows = await forKeys(ids, (some) => whole().where('id', 'in', some));
      const byId = new Map(rows.map((row) => [row.id, parsed(row)]));
      return ids.flatMap((id) => byId.get(id) ?? []);
    },

    after: async (afterId: number, limit: number) =>
      (await whole().where('id', '>', afterId).orderBy('id').limit(limit).execute()).map(parsed),

    ofProjects: async (projectIds: number[]) =>
      (await forKeys(projectIds, (some) => whole().where('projectId', 'in', some))).map(parsed),

    async projectsOfAtLeast(size: number, projectIds: number[]) {
      const rows = await forKeys(projectIds, (some) =>
        db.selectFrom('projects').select('id').where('id', 'in', some).where('notices', '>=', size),
      );
      return new Set(rows.map(({ id }) => id));
    },

    withKeys: (column: 'titleKey' | 'numberKey', keys: string[]) =>
      forKeys(keys, (some) => ({
        async execute() {
          const rows = await narrow().where(column, 'in', some).limit(mostAtOnce).execute();
          if (rows.length < mostAtOnce) return rows;
          const latest = [];
          for (const key of some)
            latest.push(
              await narrow()
                .where(column, '=', key)
                .orderBy('id', 'desc')
                .limit(mostOfOneKey)
                .execute(),
            );
          return latest.flat();
        },
      })),

    /** Undated notices of which a record gives a date, and one no later than `latest`. */
    async datableBy(latest: number, afterId: number, limit: number) {
      const rows = await db
        .selectFrom('notices')
        .innerJoin('noticeRecords', 'noticeId', 'notices.id')
        .select('notices.id')
        .distinct()
        .where('notices.publishedAt', 'is', null)
        .where('noticeRecords.publishedAt', '<=', latest)
        .where('notices.id', '>', afterId)
        .orderBy('notices.id')
        .limit(limit)
        .execute();
      return rows.map(({ id }) => id);
    },

    async titles(ids: readonly number[]) {
      const rows = await forKeys(ids, (some) =>
        db.selectFrom('notices').select('title').where('id', 'in', some).orderBy('id', 'desc'),
      );
      return rows.map(({ title }) => title);
    },

    /** Zero for an empty store. */
    async newestId() {
      const newest = await db
        .selectFrom('notices')
        .select('id')
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      return newest?.id ?? 0;
    },

    async count() {
      const { count } = await db
        .selectFrom('notices')
        .select((eb) => eb.fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return count;
    },

    save: (notices: StoredNotice[]) => writeNotices(notices.map(noticeRow)),

    saveFacts: (notices: StoredNotice[]) =>
      writeFacts(
        notices.map(({ id, facts }) => ({ noticeId: id, facts: JSON.stringify(stated(facts)) })),
      ),

    remove: (ids: number[]) =>
      forKeys(ids, (some) => db.deleteFrom('notices').where('id', 'in', some)),

    async replaceProjects(oldIds: number[], projects: ProjectRow[]) {
      await forKeys(oldIds, (some) => db.deleteFrom('projects').where('id', 'in', some));
      await writeProjects(projects);
    },

    coverage: () =>
      db
        .selectFrom('notices')
        .select(({ fn }) => [
          'sites',
          'province',
          fn.countAll<number>().as('notices'),
          fn.min('publishedAt').as('firstPublishedAt'),
          fn.max('publishedAt').as('lastPublishedAt'),
          fn.max('storedAt').as('lastStoredAt'),
        ])
        .groupBy(['sites', 'province'])
        .execute(),
  };
}
