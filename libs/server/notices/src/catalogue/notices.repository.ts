import { forKeys } from '@tw/server-platform';
import type { LinkKey } from '../projects/linking';
import { settledAs } from '../projects/placement';
import { complete, stated } from '../records/layers';
import type { RecordColumns } from '../records/notice-record';
import { rowWriter } from '../storage/row-writer';
import type { Db, NoticeRow, ProjectRow } from '../storage/tables';
import { packPlacement, unpackPlacement } from './packed-placement';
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

type PlainColumns = Omit<StoredNotice, 'facts' | 'statedFacts' | 'placement'>;

// Spelt out, since spreading so many columns costs as much as reading the row.
const plainColumns = (notice: PlainColumns): PlainColumns => ({
  id: notice.id,
  projectId: notice.projectId,
  collection: notice.collection,
  title: notice.title,
  kind: notice.kind,
  publishedAt: notice.publishedAt,
  province: notice.province,
  city: notice.city,
  county: notice.county,
  industry: notice.industry,
  workType: notice.workType,
  method: notice.method,
  projectNo: notice.projectNo,
  buyer: notice.buyer,
  sites: notice.sites,
  leadRecordId: notice.leadRecordId,
  titleKey: notice.titleKey,
  numberKey: notice.numberKey,
  digest: notice.digest,
  storedAt: notice.storedAt,
});

function parsed(row: NoticeRow & { facts: string }): StoredNotice {
  const facts = complete(JSON.parse(row.facts) as RecordColumns);
  return Object.assign(plainColumns(row), settledAs(facts, unpackPlacement(row.standing, facts)));
}

const noticeRow = (notice: StoredNotice): NoticeRow =>
  Object.assign(plainColumns(notice), {
    standing: packPlacement(notice),
    round: notice.placement.round,
    countedBudgetFen: notice.placement.countedBudgetFen,
    countedAwardFen: notice.placement.countedAwardFen,
  });

export function createNoticesRepository(db: Db) {
  const whole = () =>
    db
      .selectFrom('notices')
      .innerJoin('noticeFacts', 'noticeId', 'id')
      .selectAll('notices')
      .select('facts');
  const narrow = () => db.selectFrom('notices').select(linkColumns);
  const writeNotices = rowWriter(db, 'notices', { key: ['id'] });
  const writeFacts = rowWriter(db, 'noticeFacts', { key: ['noticeId'] });
  const writeProjects = rowWriter(db, 'projects');

  async function withFewKeys(column: LinkKey, keys: string[]) {
    const rows = await narrow().where(column, 'in', keys).limit(mostAtOnce).execute();
    if (rows.length < mostAtOnce) return rows;
    const crowded = await db
      .selectFrom('notices')
      .select(column)
      .where(column, 'in', keys)
      .groupBy(column)
      .having(({ fn }) => fn.countAll(), '>', mostOfOneKey)
      .execute();
    const others = keys.filter((key) => !crowded.some((row) => row[column] === key));
    const found = await forKeys(others, (some) => narrow().where(column, 'in', some));
    for (const row of crowded) {
      const latest = narrow().where(column, '=', row[column]).orderBy('id', 'desc');
      found.push(...(await latest.limit(mostOfOneKey).execute()));
    }
    return found;
  }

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

    /** The projects whose sum awarded is counted at one of these notices. */
    async projectsAwardedIn(ids: readonly number[]) {
      const rows = await forKeys(ids, (some) =>
        db
          .selectFrom('notices')
          .select('projectId')
          .where('id', 'in', some)
          .where('countedAwardFen', 'is not', null),
      );
      return new Set(rows.map(({ projectId }) => projectId));
    },

    withKeys: (column: LinkKey, keys: string[]) =>
      forKeys(keys, (some) => ({ execute: () => withFewKeys(column, some) })),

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

    /** For choosing among many notices before any is loaded. */
    datesOf: (ids: readonly number[]) =>
      forKeys(ids, (some) =>
        db
          .selectFrom('notices')
          .select(['id', 'kind', 'publishedAt', 'storedAt'])
          .where('id', 'in', some)
          .orderBy('id'),
      ),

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

    save: (notices: StoredNotice[]) => writeNotices(notices.map(noticeRow)),

    saveFacts: (notices: StoredNotice[]) =>
      writeFacts(
        notices.map(({ id, facts, statedFacts = facts }) => ({
          noticeId: id,
          facts: JSON.stringify(stated(statedFacts)),
        })),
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
