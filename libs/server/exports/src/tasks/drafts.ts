import type { NoticeSort } from '@tw/contract';
import { Refusal, type Viewer } from '@tw/server-platform';
import type { UpToSearch } from '@tw/server-search';
import { dayMs, hourMs, type NoticeQuery } from '@tw/vocabulary';
import type { Tables } from '../exports.migrations';

/** What an export is of, held to the moment at which its rows were counted. */
type Source = { title: string } & (
  { ids: number[] } | { query: NoticeQuery; sort: NoticeSort; upToId: number; now: number }
);

const draftLimit = { max: 600, windowMs: hourMs };

export function createDrafts({ platform, notices, search }: UpToSearch) {
  const { clock } = platform;
  const db = platform.tables<Tables>();

  async function save({ userId }: Viewer, source: Source, total: number) {
    await platform.limits.spend(`export-drafts:${userId}`, draftLimit);
    const row = { userId, source: JSON.stringify(source), createdAt: clock.now() };
    const { id } = await db
      .insertInto('exportDrafts')
      .values(row)
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, total };
  }

  async function firstIds(source: Source, viewer: Viewer, limit: number) {
    if ('ids' in source) return source.ids.slice(0, limit);
    const { query, sort, upToId, now } = source;
    const selection = { ...(await search.restrict(query, viewer)), upToId, now };
    return (await search.find(selection, { sort, limit })).ids;
  }

  return {
    async ofQuery(viewer: Viewer, subject: string, query: NoticeQuery, sort: NoticeSort) {
      const selection = await search.restrict(query, viewer);
      const { total, newestId } = await search.find(selection, { sort, limit: 0 });
      const words = [
        ...query.keywords,
        ...query.anyWords,
        ...query.parties.map(({ name }) => name),
      ];
      const title = [...[subject, ...words].join(' ')].slice(0, 40).join('');
      return save(viewer, { title, query, sort, upToId: newestId, now: selection.now }, total);
    },

    async ofStars(viewer: Viewer) {
      const shown = await notices.summaries(await notices.marks.starredIds(viewer.userId), viewer);
      return save(viewer, { title: '我的收藏', ids: shown.map(({ id }) => id) }, shown.length);
    },

    /** The title and the first notices of the member's own draft. */
    async open(viewer: Viewer, id: number, limit: number) {
      const draft = await db
        .selectFrom('exportDrafts')
        .select('source')
        .where('id', '=', id)
        .where('userId', '=', viewer.userId)
        .executeTakeFirst();
      if (!draft) throw new Refusal('notFound', '导出条件已过期，请刷新页面');
      const source = JSON.parse(draft.source) as Source;
      return { title: source.title, ids: await firstIds(source, viewer, limit) };
    },

    removeOld: () =>
      db
        .deleteFrom('exportDrafts')
        .where('createdAt', '<', clock.now() - dayMs)
        .execute(),
    erase: (userId: number) => db.deleteFrom('exportDrafts').where('userId', '=', userId).execute(),
  };
}
