import { normalise } from '@tw/matching';
import type { Platform } from '@tw/server-platform';
import { createHash } from 'node:crypto';
import { noticeQuery, type Collection, type NoticeQuery } from '@tw/vocabulary';
import type { Tables } from '../search.migrations';

const keptPerCollection = 10;

export function createRecentSearchesRepository({ traces, tables }: Platform) {
  const db = tables<Tables>();
  const newestFirst = (userId: number, collection?: Collection) => {
    const own = db.selectFrom('recentSearches').where('userId', '=', userId);
    return (collection ? own.where('collection', '=', collection) : own)
      .orderBy('searchedAt', 'desc')
      .orderBy('id', 'desc');
  };

  async function keep(userId: number, query: NoticeQuery, words: string[], searchedAt: number) {
    const { collection } = query;
    const wordsDigest = createHash('sha1').update(words.join(' ')).digest('hex');
    const latest = { query: JSON.stringify(query), searchedAt };
    await db
      .insertInto('recentSearches')
      .values({ userId, collection, wordsDigest, ...latest })
      .onConflict((conflict) =>
        conflict.columns(['userId', 'collection', 'wordsDigest']).doUpdateSet(latest),
      )
      .execute();
    await db
      .deleteFrom('recentSearches')
      .where('userId', '=', userId)
      .where('collection', '=', collection)
      .where('id', 'not in', newestFirst(userId, collection).select('id').limit(keptPerCollection))
      .execute();
  }

  return {
    /** One entry for each set of words, with the filters that were last used with it. */
    async remember(userId: number, query: NoticeQuery, searchedAt: number) {
      const words = [...query.keywords, ...query.anyWords].map(normalise).sort();
      if (words.length > 0)
        await traces.leave(userId, () => keep(userId, query, words, searchedAt));
    },

    async of(userId: number, collection?: Collection) {
      const rows = await newestFirst(userId, collection).select(['query', 'searchedAt']).execute();
      return rows.map(({ query, searchedAt }) => ({
        query: noticeQuery.parse(JSON.parse(query)),
        searchedAt,
      }));
    },

    async forget(userId: number, collection?: Collection) {
      const own = db.deleteFrom('recentSearches').where('userId', '=', userId);
      await (collection ? own.where('collection', '=', collection) : own).execute();
    },
  };
}

export type RecentSearches = ReturnType<typeof createRecentSearchesRepository>;
