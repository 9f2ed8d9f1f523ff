import { maskIdNumbers } from '@tw/notice-reader';
import { inChunks } from '@tw/server-platform';
import type { Db } from '../collectors.migrations';
import type { Link } from '../readers/collector';

/** A row can wait here for days, so it is masked as its record will be. */
const masked = (link: Link) =>
  JSON.stringify(link, (key, value: unknown) =>
    typeof value === 'string' && key !== 'url' && key !== 'projectNo'
      ? maskIdNumbers(value)
      : value,
  );

export function createLinksRepository(db: Db, source: string) {
  const updating = (url: string) =>
    db.updateTable('intakeLinks').where('source', '=', source).where('url', '=', url);

  return {
    /** Queues the new links, and says how many of the others an earlier pass had found. */
    async add(links: Link[], pass: number) {
      let fromEarlierPasses = 0;
      for (const chunk of inChunks(links)) {
        const earlier = await db
          .selectFrom('intakeLinks')
          .select('url')
          .where('source', '=', source)
          .where(
            'url',
            'in',
            chunk.map(({ url }) => url),
          )
          .where('pass', '<', pass)
          .execute();
        fromEarlierPasses += chunk.filter((link) =>
          earlier.some(({ url }) => url === link.url),
        ).length;
        await db
          .insertInto('intakeLinks')
          .values(chunk.map((link) => ({ source, url: link.url, pass, listed: masked(link) })))
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      return fromEarlierPasses;
    },

    /** Links whose notice is not stored yet: those never tried, or those whose page was not understood. */
    async waiting(which: 'new' | 'tried') {
      const rows = await db
        .selectFrom('intakeLinks')
        .select(['listed', 'attempts'])
        .where('source', '=', source)
        .where('listed', 'is not', null)
        .where('attempts', which === 'new' ? '=' : '>', 0)
        .orderBy('url')
        .execute();
      return rows.map(({ listed, attempts }) => ({
        link: JSON.parse(listed ?? '') as Link,
        attempts,
      }));
    },

    setAttempts: (url: string, attempts: number) => updating(url).set({ attempts }).execute(),
    markStored: (url: string) => updating(url).set({ listed: null }).execute(),
  };
}

export type LinksRepository = ReturnType<typeof createLinksRepository>;
