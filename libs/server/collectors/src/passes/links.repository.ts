import { maskIdNumbers, parseTime } from '@tw/notice-reader';
import { inChunks } from '@tw/server-platform';
import { shanghaiDay } from '@tw/vocabulary';
import type { Selectable, Updateable } from 'kysely';
import type { Db, Tables } from '../collectors.migrations';
import { storedProblem } from '../problems';
import type { Link } from '../readers/collector';

type LinkRow = Tables['intakeLinks'];

/** A row can wait here for days, so it is masked as its record will be. */
export const packLink = (link: Link) =>
  JSON.stringify(link, (key, value: unknown) =>
    typeof value === 'string' && key !== 'url' && key !== 'projectNo'
      ? maskIdNumbers(value)
      : value,
  );

/** The day that its list gives a notice, unless that is still to come. */
export function listedDay({ publishedAt = '' }: Link, now: number) {
  const instant = parseTime(publishedAt);
  return instant !== null && shanghaiDay(instant) <= shanghaiDay(now) ? shanghaiDay(instant) : null;
}

const toPage = ({ listed, watched, problem, ...page }: Selectable<LinkRow>) => ({
  ...page,
  link: JSON.parse(listed ?? watched ?? '') as Link,
  problem: storedProblem(problem),
});

/** A page that is owed or watched. */
export type ListedPage = ReturnType<typeof toPage>;

export function createLinksRepository(db: Db, source: string) {
  const own = () => db.selectFrom('intakeLinks').where('source', '=', source);
  const owed = () => own().where('listed', 'is not', null);
  const updateAll = (urls: string[], change: Updateable<LinkRow>) =>
    db
      .updateTable('intakeLinks')
      .where('source', '=', source)
      .where('url', 'in', urls)
      .set(change)
      .execute();
  const update = (url: string, change: Updateable<LinkRow>) => updateAll([url], change);

  return {
    update,
    updateAll,

    /**
     * Queues the new links of a list's page. Says of each known one in which pass it was found, its day, and
     * whether it is owed and its row now says something else.
     */
    async add(links: Link[], { list, pass, now }: { list: string; pass: number; now: number }) {
      const known = new Map<string, { pass: number; day: string | null; isMended: boolean }>();
      for (const chunk of inChunks(links)) {
        const byUrl = new Map(chunk.map((link) => [link.url, link]));
        const rows = await own()
          .select(['url', 'pass', 'day', 'list', 'listed', 'watched'])
          .where('url', 'in', [...byUrl.keys()])
          .execute();
        for (const { url, listed, watched, ...row } of rows) {
          const packed = packLink(byUrl.get(url) as Link);
          const isMended = listed !== null && listed !== packed;
          if (isMended) await update(url, { listed: packed });
          // A changed row is a sign of a changed page.
          if (watched !== null && watched !== packed)
            await update(url, { watched: packed, dueAt: now });
          known.set(url, { pass: row.pass, day: row.day, isMended });
          byUrl.delete(url);
        }
        const moved = rows.filter((row) => row.list !== list).map(({ url }) => url);
        if (moved.length > 0) await updateAll(moved, { list });
        const added = [...byUrl.values()].map((link) => ({
          source,
          url: link.url,
          pass,
          list,
          listed: packLink(link),
          day: listedDay(link, now) ?? shanghaiDay(now),
          foundAt: now,
        }));
        if (added.length > 0) await db.insertInto('intakeLinks').values(added).execute();
      }
      return known;
    },

    untried: async () =>
      (await owed().selectAll().where('attempts', '=', 0).orderBy('url').execute()).map(toPage),

    /** The least tried first, so that pages which never can be read do not hold up the others. */
    async owed(limit = Number.MAX_SAFE_INTEGER) {
      const rows = owed().selectAll().orderBy('attempts').orderBy('url').limit(limit);
      return (await rows.execute()).map(toPage);
    },

    /** Watched pages whose turn has come, the longest waiting first. */
    async due(now: number, limit: number) {
      const rows = own()
        .selectAll()
        .where('watched', 'is not', null)
        .where('listed', 'is', null)
        .where('dueAt', '<=', now)
        .orderBy('dueAt')
        .limit(limit);
      return (await rows.execute()).map(toPage);
    },

    /** Some of the links from before owed pages were kept. */
    unsurveyed: (limit: number) =>
      own().select(['url', 'listed']).where('foundAt', 'is', null).limit(limit).execute(),

    /** How many links this list was the last to show. */
    async countOf(list: string) {
      const counted = own()
        .select(({ fn }) => fn.countAll<number>().as('links'))
        .where('list', '=', list);
      return (await counted.executeTakeFirstOrThrow()).links;
    },

    /** The number of links of each day from this one on. */
    async countByDay(firstDay: string) {
      const rows = await own()
        .select(({ fn }) => ['day', fn.countAll<number>().as('links')])
        .where('day', '>=', firstDay)
        .groupBy('day')
        .execute();
      return new Map(rows.map(({ day, links }) => [day, links]));
    },

    async firstFoundAt() {
      const first = own()
        .select(({ fn }) => fn.min('foundAt').as('at'))
        .where('foundAt', '>', 0);
      return (await first.executeTakeFirstOrThrow()).at;
    },

    /** Gives up the pages that have been tried. */
    writeOff: () =>
      db
        .updateTable('intakeLinks')
        .where('source', '=', source)
        .where('problem', 'is not', null)
        .set({ listed: null, watched: null, problem: null })
        .execute(),
  };
}

export type LinksRepository = ReturnType<typeof createLinksRepository>;
